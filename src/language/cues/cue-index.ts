import { hasHan } from '../words.ts'
import type { Cue, CueWords } from './cue.ts'
import { en } from './en.ts'
import { otherLanguages } from './other-languages.ts'
import { zh } from './zh.ts'

export type CueIndex = ReadonlyMap<string, Cue[]>

const index = new Map<string, Cue[]>()
let hasChinese = false

function addLanguage(language: CueWords): void {
  for (const name in language) {
    const cue = name as Cue
    const alone = [cue]
    const phrases = language[cue]?.split('|') ?? []
    for (let at = 0; at < phrases.length; at++) {
      const phrase = phrases[at] as string
      index.set(phrase, index.get(phrase)?.concat(cue) ?? alone)
    }
  }
}

/** The cues by phrase. Indexing takes a good share of a page's time, so Chinese waits for a text that needs it. */
export function cuesFor(text: string): CueIndex {
  if (index.size === 0) [en, otherLanguages].forEach(addLanguage)
  if (!hasChinese && hasHan(text)) {
    hasChinese = true
    addLanguage(zh)
  }
  return index
}
