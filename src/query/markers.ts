import { formatDate } from '../language/values/dates.ts'
import type { Attribute } from '../schema/attribute.ts'
import type { Control } from '../schema/control.ts'
import { isBox } from '../schema/control-types.ts'
import type { Form } from '../schema/page-schema.ts'
import type { Setting, Settings } from './plan/plan.ts'

const MOST_ROUNDS = 5

// A capital and a space show a script that rewrites what was typed.
const TEXT = 'Formlens marker'
const OF_TYPE: Record<string, string> = {
  email: 'marker@example.org',
  url: 'https://example.org/',
  time: '14:30',
  week: '2037-W10',
  month: '2037-03',
  date: '2037-03-09',
  'datetime-local': '2037-03-09T14:30',
}

/** A value that the page should accept, and that no other box of the form is given. */
export function markerOf(
  { type, range, maxLength }: Control,
  attribute: Attribute | undefined,
  position: number,
): string {
  if (OF_TYPE[type]) return OF_TYPE[type]
  if (attribute?.type === 'date')
    return formatDate({ year: 2037, month: 3, day: 1 + (position % 28) }, attribute.dateFormat ?? 'YYYY-MM-DD')
  if (type === 'number' || attribute?.type === 'number' || attribute?.type === 'money')
    return String(Math.min(Number(range?.min ?? 0) + position + 1, Number(range?.max ?? Number.POSITIVE_INFINITY)))
  return `${TEXT} ${position}`.slice(0, maxLength)
}

const enabledOptions = ({ options = [] }: Control) => options.filter(({ disabled }) => !disabled)

/** From the second item to the last, evenly. */
const pick = <Item>(items: Item[], round: number, rounds: number): Item | undefined =>
  items[Math.ceil(((items.length - 1) * round) / (rounds - 1))]

/**
 * The settings to rehearse a form with. The first round asks one thing and leaves the rest as it starts. The others
 * fill every box and go through the options, since a script may send one choice elsewhere.
 */
export function markerRounds({ controls, attributes, submission }: Form): Settings[] {
  const sent = new Set(submission.entries.flatMap((entry) => ('control' in entry ? entry.control : [])))
  const attributeOf = new Map(attributes.flatMap((attribute) => attribute.controls.map((id) => [id, attribute])))
  const fields = controls.filter(({ id, type }) => sent.has(id) && attributeOf.has(id) && type !== 'hidden')
  const radios = new Map<string | null, Control[]>()
  for (const radio of fields.filter(({ type }) => type === 'radio'))
    radios.set(radio.name, [...(radios.get(radio.name) ?? []), radio])
  const lead = fields.find(({ type, readonly }) => isBox(type) && !readonly)
  const longest = Math.max(...[...radios.values(), ...fields.map(enabledOptions)].map(({ length }) => length))
  const rounds = Math.min(MOST_ROUNDS, Math.max(longest, fields.length === 1 && lead ? 1 : 2))

  function settingOf(control: Control, position: number, round: number): Setting | undefined {
    const { id, type, name, value = '', token, readonly } = control
    if (isBox(type)) {
      const isFilled = token || control === lead || (round > 0 && !readonly)
      return { text: isFilled ? markerOf(control, attributeOf.get(id), position) : value }
    }
    if (type === 'checkbox') return { checked: round > 0 ? !control.checked : Boolean(control.checked) }
    if (type === 'radio') {
      const set = radios.get(name) as Control[]
      const chosen = round > 0 ? pick(set, round, rounds) : (set.find(({ checked }) => checked) ?? set[0])
      return chosen === control ? { checked: true } : undefined
    }
    const options = enabledOptions(control)
    const chosen = round > 0 ? pick(options, round, rounds) : options.find(({ selected }) => selected)
    return chosen && (round > 0 || !control.multiple) ? { options: [chosen] } : undefined
  }

  return Array.from({ length: rounds }, (_, round) =>
    Object.fromEntries(
      fields.flatMap((control, position) => {
        const setting = settingOf(control, position, round)
        return setting ? [[control.id, setting]] : []
      }),
    ),
  )
}
