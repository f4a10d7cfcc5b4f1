import type { ListCaption } from '../../../extract/filters/lists.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { withoutResultCount } from '../../../language/values/result-count.ts'
import { attributeOf, closest, contains, parentOf, tidy } from '../dom.ts'
import { captionsOf, type LiveCaption } from '../filters/captions.ts'
import type { LiveListItem } from '../filters/items.ts'
import { isNoOption, namesField, showsOwnName } from '../privacy/face-text.ts'
import { OPENER, wordsIn } from '../widgets/faces.ts'
import { ARROW, type Opener } from './openers.ts'

const BEFORE_VALUE = /^([^:：\d]{1,24})[:：]|^((?:sort(?:ed)?|order(?:ed)?|group) by|sort\b|show(?:ing)?(?= \d))/i

export const shownBy = ({ texts }: Opener): Phrase =>
  new Phrase(withoutResultCount(wordsIn(texts).replace(ARROW, '')).trim())

/** The part of a face that names the menu. The rest is its value, which may be the person's and stays in the page. */
function ownCaption(
  opener: Opener,
  options: string[],
  code: string,
  isHeading: boolean,
): [string, ListCaption['tag']] | undefined {
  const shown = shownBy(opener)
  const [, named, sorted] = BEFORE_VALUE.exec(shown.text) ?? []
  if (named ?? sorted) return [(named ?? sorted) as string, 'lead-in']
  const counted = new Phrase(/^\d+ ?(\D+)$/.exec(shown.text)?.[1] ?? '')
  if (counted.has('paging')) return [counted.text, 'lead-in']
  // <small>Travellers</small> 1 Adult
  const lead = new Phrase(wordsIn(opener.texts.slice(0, 1)))
  const isLabel =
    opener.texts[0] && closest(parentOf(opener.texts[0]) as Element, 'label,small,[class*=label],[class*=title]')
  if (
    opener.texts.length > 1 &&
    (namesField(lead) || (isLabel && contains(opener.face, isLabel) && isNoOption(lead, options)))
  )
    return [lead.text, 'lead-in']
  return showsOwnName(shown, options, code) || (isHeading && isNoOption(shown, options))
    ? [shown.text, 'face']
    : undefined
}

/** Whether a text is another control's label, or what another menu shows. */
function isAnothers(text: Node, face: Element, others: Opener[]): boolean {
  const owner = closest(parentOf(text) as Element, `label[for],label:has(input,select),[role=combobox],${OPENER}`)
  const isOwn = !owner || contains(owner, face) || (face.id !== '' && attributeOf(owner, 'for') === face.id)
  // A careless label names a control that is not there.
  return (!isOwn && (owner as HTMLLabelElement).control !== null) || others.some((other) => contains(other.face, text))
}

/** What may name a menu: a part of its face, the texts before it, and its ARIA name up to where that gives the value. */
export function menuCaptions(
  opener: Opener,
  options: string[],
  code: string,
  isHeading: boolean,
  others: Opener[],
): LiveCaption[] {
  const { face, rect, scope, texts } = opener
  const shown = shownBy(opener).text
  // As a list of like items, of which the first is then no caption.
  const item = { node: face as Node } as LiveListItem
  const around = captionsOf(face, [item, item], rect, scope, new Map())
    .filter(({ node }) => !node || !isAnothers(node, face, others))
    .map(
      (caption): LiveCaption => ({
        ...caption,
        ...(caption.node && closest(parentOf(caption.node) as Element, 'label') && { tag: 'label' }),
        text: caption.text.replace(/([:：]).+|[.,] .*/, '$1'),
      }),
    )
    .filter(
      ({ text, tag }) =>
        !/\d/.test(text) && !(tag === 'aria' && shown && text.includes(shown) && !namesField(new Phrase(text))),
    )
  const title = tidy(attributeOf(face, 'title'))
  const own =
    ownCaption(opener, options, code, isHeading) ??
    (namesField(new Phrase(title)) ? ([title, 'aria'] as const) : undefined)
  if (!own) return around
  const [text, tag] = own
  return [
    { text, tag, rect, fontSize: 0, bold: false, climbs: 0, skips: 0, leads: false, shared: false, node: texts[0] },
    ...around,
  ]
}
