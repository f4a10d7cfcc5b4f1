import { ALL_CHARACTERS } from './lexicon.generated.ts'
import { stemsOf } from './stems.ts'

/** Like `stemsOf`, for any traditional character. Its table is too large for the page bundle. */
export const fullStemsOf = (text: string): string[] => stemsOf(text, ALL_CHARACTERS)

/** One spelling for a term however it is written: Check-in, checkin; 書名, 书名. */
export const termKey = (text: string): string => fullStemsOf(text).join('')
