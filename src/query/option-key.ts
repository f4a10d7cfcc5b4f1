import { withoutResultCount } from '../language/values/result-count.ts'
import { fold } from '../language/words.ts'

/** Equal for two spellings of one option. Punctuation stays, or C++ would be C. */
export const optionKey = (text: string): string =>
  withoutResultCount(fold(text).trim())
    .replace(/\s+/g, ' ')
    .replace(/^[-–—›»·|├└─ ]+(?=[^\d-])/, '')
