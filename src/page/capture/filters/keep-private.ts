import { sideOf } from '../../../extract/filters/caption-features.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isFormWording, isRemoval, speaksOfHistory } from '../../../language/cues/prompts.ts'
import { quotes } from '../privacy/page-texts.ts'
import type { PrivateWords } from '../privacy/private-words.ts'
import type { VisitorTraces } from '../privacy/visit.ts'
import { CROSS } from '../widgets/chips.ts'
import type { FoundList } from './find-lists.ts'

const HOLDS_CHOICES =
  /^(?:active|applied|selected|current|your) (?:filter|selection|choice|search|refinement)|已[选選]|当前(?:条件|筛选)|[您你]的?(?:选择|選擇)/i

/** Whether it lists what this person did: earlier searches, or the conditions in force. */
function isPersonal(list: FoundList): boolean {
  const [caption] = list.captions
  const text =
    caption && !caption.shared && caption.climbs < 3 && /^(left|above)$/.test(sideOf(caption, list)) ? caption.text : ''
  return (
    (text !== '' && (speaksOfHistory(text) || HOLDS_CHOICES.test(text))) ||
    list.items.slice(0, 3).some(({ text }) => CROSS.test(text) || (/^[rdu删刪移]/i.test(text) && isRemoval(text)))
  )
}

function cutFromList({ items, captions }: FoundList, words: PrivateWords): void {
  const echoes = items.filter(({ text }) => words.repeats(text) || words.equals(text))
  // A brand stays among the others though it was typed. A list that is built from the query does not.
  const rest = (echoes.length ? items : []).filter(
    (item) => !echoes.includes(item) && !isFormWording(new Phrase(item.text)),
  )
  const builtFromQuery = echoes.length > rest.length
  for (const item of echoes) if (builtFromQuery || quotes(item.text, words)) item.text = ''
  for (const caption of captions) {
    const phrase = new Phrase(caption.text)
    if (!phrase.is('facet') && !isFormWording(phrase))
      caption.text = words.equals(caption.text) ? '' : words.cut(caption.text)
  }
}

/** The lists that a snapshot may hold, without the person's words. */
export function keepListsPrivate(lists: FoundList[], { words }: VisitorTraces): FoundList[] {
  const kept = lists.filter((list) => !isPersonal(list))
  if (words.size) for (const list of kept) cutFromList(list, words)
  return kept
}
