import { MONTH_WORDS } from '../lexicon.generated.ts'
import { words } from '../words.ts'

const SHORTEST_ABBREVIATION = 3
const LONGEST_TEXT = 40
const NUMBERED_MONTH = /^(?:\d+年)?(1[0-2]|0?[1-9])(?:月份?|월)(?:\d+[日号號])?$/

/** The month that a name or its start means. One that two months share ("jui") names neither. */
function monthNamed(start: string): number | null {
  const opening =
    start.length < SHORTEST_ABBREVIATION ? (name: string) => name === start : (name: string) => name.startsWith(start)
  let month: number | null = null
  for (const months of Object.values(MONTH_WORDS)) {
    for (let at = 0; at < months.length; at++) {
      if (!months[at]?.includes(start) || !months[at]?.split('/').some(opening)) continue
      if (month !== null && month !== at + 1) return null
      month = at + 1
    }
  }
  return month
}

/** The month, 1 to 12, that a text names: "March", "Sept.", "3月", also beside numbers ("Mar 2027"). Not a bare "3". */
export function monthOf(text: string): number | null {
  if (text.length > LONGEST_TEXT) return null
  const found = words(text)
  const numbered = NUMBERED_MONTH.exec(found.join(''))
  if (numbered) return Number(numbered[1])
  const [name, other] = found.map((word) => word.replace(/\d+年?|份$/g, '')).filter(Boolean)
  if (!name || other) return null
  return monthNamed(name)
}
