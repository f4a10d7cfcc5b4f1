import type { Phrase } from '../../language/cues/phrase.ts'
import { isExample } from '../../language/cues/prompts.ts'
import type { Scene } from '../layout/scene.ts'
import { nameSimilarity } from './name-similarity.ts'
import { isDecorated, isPromptOption } from './prompt-option.ts'
import type { Tally } from './tally.ts'
import type { Label, Target } from './target.ts'

/** A label that needs no text of the page's, and the feature that names its kind. */
export interface OwnName extends Label {
  kind: string
}

const isBare = (phrase: Phrase): boolean =>
  phrase.hasCues && phrase.without('any', 'choose', 'filler', 'enter').length === 0 && !phrase.has('search')

/** What a control says of itself: its prompt, or a name from the markup. */
export function ownNames(target: Target, { page }: Scene): OwnName[] {
  const names: OwnName[] = []
  const offer = (kind: string, text: string | undefined, source: Label['source']): void => {
    const phrase = text && page.phrase(text)
    if (phrase && phrase.key !== '' && (target.shape === 'option' || !isBare(phrase)))
      names.push({ kind, phrase, source })
  }
  if (target.shape === 'set') {
    offer(
      'group-name',
      page.snapshot.nodes[page.nearest(target.node, ({ name }) => name !== '', target.fields.length)]?.name,
      'aria',
    )
    return names
  }
  const { placeholder, prompt, options, declaredName, ariaLabel, title } = target.lead.control
  offer('placeholder', placeholder, 'prompt')
  offer('box-prompt', prompt, 'prompt')
  if (options) offer(isPromptOption(options, 0, page) ? 'prompt-option' : 'first-option', options[0]?.text, 'prompt')
  offer('markup-name', declaredName || ariaLabel, 'aria')
  offer('title', title, 'aria')
  return names
}

export function addOwnNameFeatures(tally: Tally, { kind, phrase }: OwnName, { lead }: Target): void {
  tally.add(kind)
  tally.add('inner-like-name', nameSimilarity(phrase, lead.code))
  if (isExample(phrase)) tally.add('inner-example')
  if (/\d/.test(phrase.text)) tally.add('inner-digits')
  if (isDecorated(phrase.text) || phrase.has('choose') || phrase.startsWith('enter')) tally.add('inner-asks')
  if (phrase.has('min') || phrase.has('max')) tally.add('inner-end')
  if (phrase.length > 4) tally.add('inner-long', Math.log(phrase.length / 4))
}
