import type { Snapshot, SnapshotControl } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isFormWording } from '../../../language/cues/prompts.ts'
import type { Option } from '../../../schema/control.ts'
import { isChoice } from '../../../schema/control-types.ts'
import type { Capture } from '../captured.ts'
import type { Found } from '../find-controls.ts'
import { echoesTyped, equalsTyped, type Rules } from './parameters.ts'
import { positionalSelector } from './positional-selector.ts'

const WORDED = ['caption', 'placeholder', 'prompt', 'declaredName', 'ariaLabel', 'title'] as const

const FOUR_WORDS = /^([^ ]* ){3}/

const valueEchoes = (name: string | null, value: string, rules: Rules): boolean =>
  echoesTyped({ raw: `=${value}`, name: name ?? '', value }, rules)

/** A page of results puts single words of its query in headings and sentences, but not in short labels. */
const cutProse = (text: string, { echoes, answers }: Rules, isHeading = false): string =>
  echoes.cut(text, answers && (isHeading || FOUR_WORDS.test(text)))

/** A sort list may hold the address of each order of these results. The option stays, without the query. */
function cleanOption(option: Option, rules: Rules): Option | undefined {
  const text = rules.echoes.cut(option.text)
  // "Within 5 miles of …" is still an option, if its value is a code.
  if (text !== option.text) return text && !valueEchoes('', option.value, rules) ? { ...option, text } : undefined
  if (option.value === option.text || !/[^\w-]/.test(option.value) || !valueEchoes('', option.value, rules))
    return option
  const parts = option.value.split(/(?<=[?&/])/)
  return { ...option, value: parts.filter((part) => !valueEchoes('', part, rules)).join('') }
}

function cutFromControl(control: SnapshotControl, rules: Rules, withOptions: boolean): void {
  const { type, name, value, options, range } = control
  if (rules.echoes.telling) for (const key of WORDED) control[key] &&= cutProse(control[key], rules)
  const isFree = type !== 'range' && type !== 'color'
  if (value && isFree && valueEchoes(isChoice(type) ? '' : name, value, rules)) control.value = ''
  const repeats =
    type === 'hidden' && value && rules.answers && equalsTyped({ raw: '', name: name ?? '', value }, rules)
  if (repeats && !isFormWording(new Phrase(value))) control.value = ''
  // The earliest check-out follows the check-in.
  if (range && rules.echoes.reveals(`${range.min}`)) delete range.min
  if (typeof range?.max === 'string' && rules.echoes.reveals(range.max)) delete range.max
  if (!options || !withOptions) return
  control.options = options.map((option) => cleanOption(option, rules)).filter((option) => option !== undefined)
}

const SELECTOR_SYNTAX = /:(nth-child|not)\(.*?\)|\\[0-9a-f]{1,6} |^\w+\[name=|["']/g

/** A page may build ids and names from a query, as in id="facet-migraine". */
function cutFromCode({ snapshot, controls }: Capture, { echoes }: Rules): void {
  const reveals = (code?: string | null): boolean =>
    !!code && echoes.reveals(code.replace(SELECTOR_SYNTAX, ' ').replace(/([a-z])([A-Z])/g, '$1 $2'))
  const positions = new Map<Element, number>()
  snapshot.controls.forEach((control, at) => {
    const { element, drawn, scope } = controls[at] as Found
    if (reveals(control.htmlId)) control.htmlId = ''
    if (reveals(control.selector)) control.selector = positionalSelector(element, positions)
    if (drawn && reveals(control.widget)) control.widget = positionalSelector(drawn, positions)
    if ((isChoice(control.type) || control.name?.includes('[')) && reveals(control.name)) control.name = null
    for (let step = control.path.length - 1, { outer } = scope; outer; step--, outer = outer.scope.outer) {
      if (reveals(control.path[step]?.selector))
        control.path[step] = { via: outer.via, selector: positionalSelector(outer.element, positions) }
    }
  })
  for (const owner of snapshot.owners) {
    if (reveals(owner.name)) owner.name = null
    if (reveals(owner.htmlId)) owner.htmlId = ''
  }
}

function cutFromTexts({ texts, nodes }: Snapshot, rules: Rules): void {
  const { echoes } = rules
  texts.forEach((text) => {
    text.text = cutProse(text.text, rules, text.tag === 'heading' || text.tag === 'link')
    text.target &&= echoes.cut(text.target)
  })
  nodes.forEach((node) => {
    node.name &&= echoes.cut(node.name)
  })
}

/** Cuts typed text and tokens from every string of a snapshot but its addresses. */
export function cutEchoes(capture: Capture, rules: Rules, anyTyped: boolean): void {
  const { snapshot } = capture
  const { echoes, answers } = rules
  const cut = (text: string): string => (answers ? echoes.cutAll(text) : echoes.cut(text))
  snapshot.title = cut(snapshot.title)
  snapshot.about = cut(snapshot.about)
  snapshot.controls.forEach((control) => {
    cutFromControl(control, rules, anyTyped)
  })
  if (!echoes.telling) return
  cutFromTexts(snapshot, rules)
  cutFromCode(capture, rules)
}
