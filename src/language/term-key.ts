import { ALL_CHARACTERS } from './all-characters.generated.ts'
import { units } from './units.ts'

/** Like `units`, for any traditional character. Its table is too large for the page bundle. */
export const allUnits = (text: string): string[] => units(text, ALL_CHARACTERS)

/** One spelling for a term however it is written: Check-in, checkin; 書名, 书名. */
export const termKey = (text: string): string => allUnits(text).join('')
