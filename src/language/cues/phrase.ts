import { hasHan, words } from '../words.ts'
import type { Cue } from './cue.ts'
import { en } from './en.ts'
import { otherLanguages } from './other-languages.ts'
import { zh } from './zh.ts'

const LONGEST_IN_WORDS = 4
const LONGEST_IN_CHARACTERS = 5
const WORDS_READ = 24
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/

let cuesByPhrase: Map<string, Cue[]> | undefined

function indexCues(): Map<string, Cue[]> {
  const index = new Map<string, Cue[]>()
  for (const language of [en, zh, otherLanguages]) {
    for (const [cue, phrases] of Object.entries(language) as [Cue, string][]) {
      const alone = [cue]
      for (const phrase of phrases.split('|')) {
        const known = index.get(phrase)
        index.set(phrase, known ? [...known, cue] : alone)
      }
    }
  }
  return index
}

interface Match {
  cues: Cue[]
  start: number
  end: number
}

/** A short text, with the cues that it holds. */
export class Phrase {
  readonly text: string
  /** Words; for Chinese and Japanese, characters. */
  readonly tokens: string[]
  private found: Match[] | undefined

  constructor(text: string) {
    this.text = text
    const spaced = words(text)
    this.tokens = UNSPACED.test(text) ? spaced.flatMap((word) => (UNSPACED.test(word) ? unspace(word) : word)) : spaced
  }

  /** The length in words, two Chinese characters counting as one. */
  get length(): number {
    return hasHan(this.text) ? Math.ceil(this.tokens.length / 2) : this.tokens.length
  }

  /** The same for texts that differ only in case, spacing and punctuation. */
  get key(): string {
    return this.tokens.join('')
  }

  has(cue: Cue): boolean {
    for (const match of this.matches) if (match.cues.includes(cue) && this.standsOut(match)) return true
    return false
  }

  is(cue: Cue): boolean {
    return this.lengthOfOpening(cue) === this.tokens.length && this.tokens.length > 0
  }

  startsWith(cue: Cue): boolean {
    return this.lengthOfOpening(cue) > 0
  }

  endsWith(cue: Cue): boolean {
    return this.matches.some((match) => match.end === this.tokens.length && match.cues.includes(cue))
  }

  /** The tokens that none of these cues accounts for. */
  without(...cues: Cue[]): string[] {
    const covering = this.matches.filter((match) => match.cues.some((cue) => cues.includes(cue)))
    return this.tokens.filter((_, at) => !covering.some((match) => match.start <= at && at < match.end))
  }

  /** How many tokens the longest such cue at the start takes. */
  lengthOfOpening(cue: Cue): number {
    let length = 0
    for (const match of this.matches) if (match.start === 0 && match.cues.includes(cue)) length = match.end
    return length
  }

  // One Chinese character inside a longer word says little: 日 in 日本, 分 in 分类.
  private standsOut(match: Match): boolean {
    return match.end - match.start > 1 || this.tokens.length === 1 || !UNSPACED.test(this.tokens[match.start] ?? '')
  }

  private get matches(): Match[] {
    if (this.found) return this.found
    cuesByPhrase ??= indexCues()
    const found: Match[] = []
    const count = Math.min(this.tokens.length, WORDS_READ)
    for (let start = 0; start < count; start++) {
      let phrase = this.tokens[start] as string
      const unspaced = phrase >= '\u3040' && UNSPACED.test(phrase)
      const last = Math.min(count, start + (unspaced ? LONGEST_IN_CHARACTERS : LONGEST_IN_WORDS))
      for (let end = start + 1; end <= last; end++) {
        const cues = cuesByPhrase.get(phrase)
        if (cues) found.push({ cues, start, end })
        if (end < last) phrase += unspaced ? this.tokens[end] : ` ${this.tokens[end]}`
      }
    }
    this.found = found
    return found
  }
}

const unspace = (word: string): string[] =>
  word.match(/[\u3040-\u30ff\u3400-\u9fff]|[^\u3040-\u30ff\u3400-\u9fff]+/g) ?? []
