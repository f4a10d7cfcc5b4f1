import * as v from 'valibot'
import { inertJson } from '../../query/export/inert-json.ts'
import { type Askable, askablesOf } from '../../query/input/askables.ts'
import { listing } from '../../query/input/listing.ts'
import { nameFinder } from '../../query/input/names.ts'
import { matchModesOf } from '../../query/input/parameters.ts'
import { siteOf } from '../../query/site-of.ts'
import { failureText } from '../../run/failure.ts'
import { described } from '../../schema/fields.ts'
import { InputError } from '../../schema/input-error.ts'
import { searchesOf } from '../../schema/searches.ts'
import { BOUNDS } from '../../unify/value-type.ts'
import { withAdvice } from '../browser/sign-in.ts'
import { lookInside, openAddress } from '../search/search-sources.ts'
import { checkAddress, count, cut, fitting, inputSchemaOf, parseInput, type Tool, textResult } from './tool.ts'

const FIRST_OPTIONS = 20
const LONGEST_TEXT = 200
const ADDED_FILTERS = 'The page has an "Add filter" menu. `search` also takes the name of any filter in it as a label.'

const inputFormat = v.strictObject({
  url: described(v.string(), 'The http(s) address of a page with a search form'),
  field: v.optional(described(v.string(), 'A label: list all the options of this field')),
  offset: v.optional(described(count(0), 'How many fields, or options of that field, to skip')),
})

const short = (text: string) => cut(text, LONGEST_TEXT)

function fieldLine(askable: Askable): string {
  const { label, type, unit, options, closed, several, fields, operators, required, hint } = askable
  const modes = matchModesOf(askable)
  const some = (texts: string[] = []) => (texts.length ? texts.slice(0, FIRST_OPTIONS).map(short) : undefined)
  return inertJson({
    label: short(label),
    type,
    unit,
    [closed ? 'options' : 'examples']: some(options),
    moreOptions: Math.max(0, options.length - FIRST_OPTIONS) || undefined,
    several: several || undefined,
    range: operators.some((operator) => BOUNDS.includes(operator)) || undefined,
    operator: modes.length > 1 ? modes : undefined,
    field: some(fields),
    default: some(askable.default),
    required,
    hint: hint && short(hint),
  })
}

function optionLines(forms: Askable[][], field: string): string[] {
  const [found] = forms.flatMap((askables) => nameFinder(askables)(field))
  if (!found)
    throw new InputError(`Unknown label "${field}". Labels: ${listing(forms.flat().map(({ label }) => label))}.`)
  const { options, fields } = found.askable
  return (options.length && found.part !== 'field' ? options : fields).map((text) => inertJson(short(text)))
}

export const readForm: Tool = {
  name: 'read_form',
  description:
    "Lists the fields of a page's search forms, with the labels and options that `search` takes. Submits nothing.",
  inputSchema: inputSchemaOf(inputFormat),

  async run(input, { options, withTabs }) {
    const { url, field, offset = 0 } = parseInput(inputFormat, input)
    checkAddress(url)
    const { page, addsFilters } = await withTabs(async (tabs) => {
      const opened = await openAddress(url, tabs, options)
      await lookInside(opened, options)
      const { arrival, failure = { code: 'no-form' } } = opened
      if (arrival?.schema) return { page: arrival.schema, addsFilters: arrival.addsFilters }
      throw new InputError(withAdvice(failureText(failure, 'en'), failure.code))
    })

    const forms = searchesOf(page.forms).map(({ position }) => askablesOf(siteOf(page, position)))
    const fieldLines = (askables: Askable[], at: number) => [
      ...(at ? ['Another form, whose fields cannot be asked together with those above:'] : []),
      ...askables.filter(({ minor }) => !minor).map(fieldLine),
    ]
    const all = [...forms.flatMap(fieldLines), ...(addsFilters ? [ADDED_FILTERS] : [])]
    const lines = (field === undefined ? all : optionLines(forms, field)).slice(offset)
    const shown = fitting(lines)
    const rest = lines.length - shown.length
    return textResult([...shown, ...(rest ? [`${rest} more: call again with offset=${offset + shown.length}.`] : [])])
  },
}
