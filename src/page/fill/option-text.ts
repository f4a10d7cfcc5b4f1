import { readInterval } from '../../language/values/read-interval.ts'
import { optionKey } from '../../query/option-key.ts'

/** How well a text names an asked value, the better the higher. */
export const NAMING = { none: 0, start: 1, dressed: 2, exact: 3 }

/** "3 guests" for 3, and 3 for "3 guests", but not "3 rooms" for "3 guests". */
function countsAlike(text: string, asked: string): boolean {
  const [one, other] = [readInterval(text), readInterval(asked)]
  if (!one || !other || one.low !== other.low || one.high !== other.high) return false
  return [one, other].some(({ unread, unit }) => !unread.length && (!unit || one.unit === other.unit))
}

function namingOf(key: string, asked: string): number {
  if (key === asked) return NAMING.exact
  if (!asked) return NAMING.none
  const rest = key.startsWith(asked) ? key.slice(asked.length) : ''
  // "Paris, France" and "Paris (CDG)", which is also CDG's.
  const isDressed = /^ ?[,(·] ?\D|^ [-–] \D/.test(rest) || key.includes(`(${asked})`)
  if (isDressed || (/\d/.test(key) && countsAlike(key, asked))) return NAMING.dressed
  return /^[ \u3400-\u9fff]/.test(rest) ? NAMING.start : NAMING.none
}

export const naming = (text: string, spellings: string[]): number =>
  Math.max(...spellings.map((spelling) => namingOf(optionKey(text), optionKey(spelling))))

/** The first of those that name the value best, if they name it well enough. */
export function bestNamed<Named extends { text: string }>(
  candidates: Named[],
  spellings: string[],
  least: number,
): Named | undefined {
  const namings = candidates.map(({ text }) => naming(text, spellings))
  const best = Math.max(least, ...namings)
  return candidates[namings.indexOf(best)]
}
