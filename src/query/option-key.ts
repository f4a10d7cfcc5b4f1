import { withoutResultCount } from '../language/values/read-interval.ts'
import { fold } from '../language/words.ts'

/** Equal for two spellings of one option. Punctuation stays, or C++ would be C. */
export const optionKey = (text: string): string =>
  withoutResultCount(fold(text))
    .replace(/\s+/g, ' ')
    .replace(/^[-–—›»·|├└─ ]+(?=[^\d-])/, '')
