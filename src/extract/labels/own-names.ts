import type { Cue, Phrase } from '../../language/cues/phrase.ts'
import { isExample } from '../../language/cues/prompts.ts'
import type { Option } from '../../schema/control.ts'
import { gapX, gapY, mirrored } from '../geometry.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { FeatureSum } from './feature-sum.ts'
import { nameSimilarity } from './name-similarity.ts'
import { isState } from './nearby-texts.ts'
import { isDecorated, isPromptOption, promptFeatures } from './prompt-option.ts'
import type { Label, LabelTarget } from './target.ts'

/** A label that needs no text of the page's, and the feature that names its kind. */
export interface OwnName extends Label {
  kind: string
}

const BUTTON_REACH = 50
const COMMANDS: Cue[] = ['search', 'submit', 'reset', 'act', 'command', 'aside']
const IDENTIFIER = /^\S*(_|[a-z][A-Z]|[a-z]-?\d)\S*$/

/** "Please select", "All", "Type here": it asks for a value without saying of what. */
export const isBare = (phrase: Phrase): boolean =>
  (phrase.has('any') || phrase.has('choose') || phrase.has('enter')) &&
  phrase.without('any', 'choose', 'filler', 'enter').length === 0 &&
  !phrase.has('search') &&
  !phrase.is('listNoun')

/** The words with which a list's options open: "Sort by" in "Default order", "Sort by price", "Sort by date". */
function sharedOpening(options: Option[], { page }: Scene): string | undefined {
  const [one = [], ...others] = options.slice(options.length > 2 ? 1 : 0, 4).map(({ text }) => text.split(/(?<=[ ：])/))
  const end = one.findIndex((word, at) => others.some((other) => other[at] !== word))
  const opening = one.slice(0, Math.max(0, end)).join('').trim()
  if (page.phrase(opening).is('filler')) return undefined
  // "Bath 1" and "Bath 2" share a word too, but under a prompt of their own.
  return page.phrase(opening).has('sort') || (options[0]?.text.startsWith(opening) && !isPromptOption(options, 0, page))
    ? opening
    : undefined
}

/** The words on a button just over a field. One that folds a facet away seldom says so in its markup. */
export function buttonOver({ order, rect, control }: Field, { page }: Scene): string | undefined {
  const button = page.snapshot.controls[-1 - (page.items[order - 1] ?? 0)]
  if (!button?.placed) return undefined
  const over = control.rtl ? mirrored(button.placed.rect) : button.placed.rect
  return over.bottom <= rect.top + 4 && gapY(over, rect) < BUTTON_REACH && gapX(over, rect) < 0
    ? button.caption
    : undefined
}

/** What a control says of itself: its prompt, a name from the markup, or the button over it. */
export function ownNames(target: LabelTarget, scene: Scene): OwnName[] {
  const { page } = scene
  const names: OwnName[] = []
  const offer = (kind: string, text: string | undefined, source: Label['source']): void => {
    const phrase = text && page.phrase(text)
    if (phrase && phrase.key !== '' && !isState(phrase, target.lead)) names.push({ kind, phrase, source })
  }
  if (target.shape !== 'option')
    offer('button-over', buttonOver({ ...target.lead, order: target.first, rect: target.rect }, scene), 'above')
  if (target.shape === 'set') {
    const group = page.nearest(target.node, ({ name }) => name !== '', target.fields.length)
    offer('group-name', page.snapshot.nodes[group]?.name, 'aria')
    return names
  }
  const { type, native, widget, placeholder, prompt, options, declaredName, ariaLabel, title } = target.lead.control
  // The browser draws no placeholder in a list of its own.
  offer(type === 'select' && !widget ? 'undrawn-placeholder' : 'placeholder', placeholder, 'prompt')
  offer('box-prompt', prompt, 'prompt')
  // A closed widget shows its face, and not its first option.
  if (options && (native || !prompt))
    offer(isPromptOption(options, 0, page) ? 'prompt-option' : 'first-option', options[0]?.text, 'prompt')
  if (options) offer('shared-opening', sharedOpening(options, scene), 'prompt')
  offer('markup-name', declaredName || ariaLabel, 'aria')
  offer('title', title, 'aria')
  return names
}

/** Whether the field before or after says the same of itself, so that it tells neither from the other. */
function isShared({ text }: Phrase, { lead: { order } }: LabelTarget, { fieldAt }: Scene): boolean {
  return [-3, -2, -1, 1, 2, 3].some((step) => {
    const control = fieldAt.get(order + step)?.control
    return control && (control.placeholder === text || control.ariaLabel === text || control.title === text)
  })
}

export function addOwnNameFeatures(
  sum: FeatureSum,
  { kind, phrase }: OwnName,
  target: LabelTarget,
  scene: Scene,
): void {
  const { code, control, order } = target.lead
  sum.add(kind)
  if (kind.endsWith('-option')) {
    for (const [name] of promptFeatures(control.options ?? [], scene.page)) sum.add(`first-${name}`)
    // Fields with no text between them have their names within them.
    if (scene.fieldAt.has(order - 1) || scene.fieldAt.has(order + 1)) sum.add('first-in-bare-row')
  } else if (
    control.options?.some(
      ({ text }, at) => at < 9 && text === phrase.text && !isPromptOption(control.options ?? [], at, scene.page),
    )
  )
    sum.add('inner-is-option')
  if (phrase.has('widget') && !phrase.startsWith('enter')) sum.add('inner-widget')
  if (kind === 'button-over') {
    if (COMMANDS.some((cue) => phrase.startsWith(cue) || phrase.is(cue))) sum.add('button-commands')
    const { page } = scene
    if (page.fieldsIn(page.around(target.node, target.first - 1)) <= target.fields.length)
      sum.add('button-opens-own-scope')
  }
  sum.add('inner-like-name', nameSimilarity(phrase, code))
  if (isBare(phrase)) sum.add('inner-bare')
  else if (isDecorated(phrase.text) || phrase.has('choose') || phrase.startsWith('enter')) sum.add('inner-asks')
  // Names such as "Default select example" are left over from a UI kit's manual.
  if (isExample(phrase) || (phrase.length > 1 && phrase.endsWith('example'))) sum.add('inner-example')
  else if (/, .*,|、|\betc\b|^try\b/i.test(phrase.text)) sum.add('inner-lists')
  if (/\d/.test(phrase.text)) sum.add('inner-digits')
  if (IDENTIFIER.test(phrase.text)) sum.add('inner-identifier')
  if (phrase.key.length === 1) sum.add('inner-one-letter')
  if (phrase.has('min') || phrase.has('max')) sum.add('inner-end')
  if (phrase.has('sort') || phrase.has('paging')) sum.add('inner-setting')
  if (phrase.is('filler')) sum.add('inner-filler')
  if (phrase.has('search')) sum.add('inner-search')
  if (phrase.has('formNoun') || phrase.has('listNoun') || phrase.has('field')) sum.add('inner-noun')
  if (phrase.length > 4) sum.add('inner-long', Math.log(phrase.length / 4))
  if (scene.fields.length === 1) sum.add('inner-lone-field')
  else if (isShared(phrase, target, scene)) sum.add('inner-shared')
}
