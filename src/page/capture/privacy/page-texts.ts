import { sameLine } from '../../../extract/geometry.ts'
import type { Snapshot, SnapshotControl, SnapshotText } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { framesQuery, isExample, speaksOfHistory } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'
import { isButton, isChoice } from '../../../schema/control-types.ts'
import type { PrivateWords } from './private-words.ts'

const WORDED = ['caption', 'placeholder', 'prompt', 'declaredName', 'ariaLabel', 'title'] as const
const LONGEST_LABEL = 5

/** Whether a text presents private words as a query: Results for …, 5 miles from …, or in quotation marks. */
export const quotes = (text: string, words: PrivateWords, before = ''): boolean =>
  words.find(text).some(({ start, end }) => framesQuery(`${before} ${text.slice(0, start)}`, text.slice(end)))

const looksOf = ({ tag, fontSize, bold }: SnapshotText): string => `${tag} ${fontSize} ${bold}`

/** The texts that name fields: declared so, or standing before one and looking like the text before another. */
function labelsOf({ controls, texts }: Snapshot, textAt: Map<number, SnapshotText>): string[] {
  const fields = controls.filter(({ type, placed }) => placed && !isButton(type))
  const before = ({ placed }: SnapshotControl) => textAt.get((placed?.order ?? 0) - 1)
  // The text after a radio or a checkbox is its offer, whatever comes next.
  const offerOrders = new Set(fields.flatMap(({ type, placed }) => (isChoice(type) && placed ? placed.order + 1 : [])))
  const leading = fields
    .flatMap((field) => before(field) ?? [])
    .filter(({ tag, order }) => tag !== 'link' && !offerOrders.has(order))
  const alike = new Map<string, number>()
  for (const text of leading) alike.set(looksOf(text), (alike.get(looksOf(text)) ?? 0) + 1)
  const isDeclared = ({ tag, names }: SnapshotText): boolean =>
    tag === 'legend' || tag === 'header-cell' || names.some((at) => !isChoice(controls[at]?.type ?? ''))
  const drawn = texts
    .filter(isDeclared)
    .concat(leading.filter((text) => (alike.get(looksOf(text)) ?? 0) > 1 || /[:：]$/.test(text.text)))
  const ownNames = fields
    .filter((field) => !isChoice(field.type) && !before(field))
    .map(({ declaredName, placeholder }) => declaredName || placeholder)
  return drawn
    .map(({ text }) => text)
    .concat(ownNames)
    .filter((text) => text.split(' ').length <= LONGEST_LABEL)
}

/** Each list's offers. A form's checkboxes count as one list, since each may have a name of its own. */
function offersOf({ controls }: Snapshot, textAt: Map<number, SnapshotText>): string[][] {
  const lists = new Map<unknown, string[]>()
  for (const control of controls) {
    const { type, name, placed, options, owner, declaredName, checked } = control
    if (!placed || (!options && !isChoice(type))) continue
    const key = options ? control : `${owner} ${type} ${type === 'radio' ? name : ''}`
    const caption = `${nameWords(name ?? '').join(' ')} ${textAt.get(placed.order - 1)?.text}`
    if (!lists.has(key) && speaksOfHistory(`${caption} ${options?.[0]?.text} ${options ? declaredName : ''}`)) continue
    const own = declaredName || (textAt.get(placed.order + 1)?.text ?? '')
    const offers = options ? options.map(({ text }) => text) : [own]
    // A box that is not ticked is no condition of the last search, even if it stands alone.
    if (type === 'checkbox' && !checked) lists.set(control, [own, own])
    const list = lists.get(key)
    if (list) list.push(own)
    else lists.set(key, offers)
  }
  // A result page may offer its query against "All".
  return [...lists.values()].filter((list) => list.length > 2 || (list[1] && !list.some(isAny)))
}

const isAny = (text: string): boolean => new Phrase(text).is('any')

/** A person may type what the site says anyway. Cutting that would damage the schema and hide nothing. */
function shareSiteWords(snapshot: Snapshot, words: PrivateWords): void {
  const textAt = new Map(snapshot.texts.map((text) => [text.order, text]))
  const examples = snapshot.controls
    .flatMap(({ placeholder, placed }) => [placeholder, (placed && textAt.get(placed.order + 1)?.text) ?? ''])
    .filter((text) => words.repeats(text) && isExample(new Phrase(text)))
  const names = snapshot.controls.flatMap(({ name, type }) =>
    isChoice(type) || name?.includes('[') ? [] : (name ?? []),
  )
  const prompts = snapshot.controls.map(({ prompt }) => prompt)
  const own = [...labelsOf(snapshot, textAt), ...offersOf(snapshot, textAt).flat(), ...examples, ...names, ...prompts]
  for (const text of own.filter((text) => words.repeats(text) && !quotes(text, words))) words.share(text)
}

function cutFromControl(control: SnapshotControl, words: PrivateWords): void {
  const { type, value, options, range, declaredName } = control
  for (const key of WORDED) control[key] &&= words.cut(control[key])
  if (isChoice(type) && value && control.declaredName !== declaredName && words.repeats(value)) {
    control.value = undefined
    control.token = true
  }
  // The earliest check-out follows the check-in.
  for (const end of ['min', 'max'] as const)
    if (typeof range?.[end] === 'string' && words.equals(range[end])) delete range[end]
  control.options &&= options?.flatMap((option) => {
    const text = words.cut(option.text)
    if (text === option.text) return option
    // "Within 5 miles of …" is still an option, if its value is a code.
    if (text && !words.repeats(option.value)) return { ...option, text }
    control.optionsCut ||= option.selected
    return []
  })
}

/** Cuts private words from the texts of a page, but for those that the site's own labels and options hold. */
export function cutFromTexts(snapshot: Snapshot, words: PrivateWords): void {
  snapshot.about = words.cut(snapshot.about)
  // These go even where the site has the same word elsewhere.
  snapshot.texts.forEach((text, at) => {
    const previous = snapshot.texts[at - 1]
    const leadIn = previous?.order === text.order - 1 && sameLine(previous.rect, text.rect) ? previous.text : ''
    if (text.tag !== 'label' && quotes(text.text, words, leadIn)) text.text = words.cut(text.text)
  })
  shareSiteWords(snapshot, words)
  for (const control of snapshot.controls) cutFromControl(control, words)
  for (const text of snapshot.texts) {
    text.text = words.cut(text.text)
    text.target &&= words.cut(text.target)
  }
  for (const node of snapshot.nodes) node.name &&= words.cut(node.name)
}
