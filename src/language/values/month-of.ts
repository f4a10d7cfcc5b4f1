import { words } from '../words.ts'
import { MONTH_NAMES } from './month-names.ts'

const SHORTEST_ABBREVIATION = 3
const LONGEST_TEXT = 40
const NUMBERED_MONTH = /^(?:\d+年)?(1[0-2]|0?[1-9])(?:月份?|월)(?:\d+[日号號])?$/

let monthsByName: Map<string, number | null> | undefined

/** Every name and abbreviation. One that two months share ("jui") names neither. */
function indexNames(): Map<string, number | null> {
  const months = new Map<string, number | null>()
  for (const line of Object.values(MONTH_NAMES)) {
    line.split(' ').forEach((names, position) => {
      for (const name of names.split('/')) {
        for (let length = Math.min(SHORTEST_ABBREVIATION, name.length); length <= name.length; length++) {
          const start = name.slice(0, length)
          months.set(start, months.has(start) && months.get(start) !== position + 1 ? null : position + 1)
        }
      }
    })
  }
  return months
}

/** The month, 1 to 12, that a text names: "March", "Sept.", "3月", also beside numbers ("Mar 2027"). Not a bare "3". */
export function monthOf(text: string): number | null {
  if (text.length > LONGEST_TEXT) return null
  const found = words(text)
  const numbered = NUMBERED_MONTH.exec(found.join(''))
  if (numbered) return Number(numbered[1])
  const [name, other] = found.map((word) => word.replace(/\d+年?|份$/g, '')).filter(Boolean)
  if (!name || other) return null
  monthsByName ??= indexNames()
  return monthsByName.get(name) ?? null
}
