import { words } from '../words.ts'
import type { Cue } from './cue.ts'
import { type CueIndex, cuesFor } from './cue-index.ts'

const LONGEST_IN_WORDS = 4
const LONGEST_IN_CHARACTERS = 5
const WORDS_READ = 24
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/
const CHARACTER_OR_WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\u3040-\u30ff\u3400-\u9fff ]+/g
const NONE: never[] = []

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
  /** The same for texts that differ only in case, spacing and punctuation. */
  readonly key: string
  /** The length in words, two Chinese characters counting as one. */
  readonly length: number
  private readonly unspaced: boolean
  private matches: Match[] = NONE
  private held: Cue[] | undefined

  constructor(text: string) {
    const spaced = words(text)
    this.text = text
    this.key = spaced.join('')
    this.unspaced = UNSPACED.test(this.key)
    this.tokens = this.unspaced ? (spaced.join(' ').match(CHARACTER_OR_WORD) ?? []) : spaced
    this.length = this.unspaced ? Math.ceil(this.tokens.length / 2) : spaced.length
  }

  get hasCues(): boolean {
    return this.read().length > 0
  }

  has(cue: Cue): boolean {
    if (!(this.held ?? this.read()).includes(cue)) return false
    // One Chinese character inside a longer word says little: 日 in 日本, 分 in 分类.
    if (!this.unspaced || this.tokens.length === 1) return true
    return this.matches.some(
      ({ cues, start, end }) => cues.includes(cue) && (end - start > 1 || !UNSPACED.test(this.tokens[start] ?? '')),
    )
  }

  is(cue: Cue): boolean {
    return (this.held ?? this.read()).includes(cue) && this.lengthOfOpening(cue) === this.tokens.length
  }

  startsWith(cue: Cue): boolean {
    return this.lengthOfOpening(cue) > 0
  }

  endsWith(cue: Cue): boolean {
    return (
      (this.held ?? this.read()).includes(cue) &&
      this.matches.some(({ cues, end }) => end === this.tokens.length && cues.includes(cue))
    )
  }

  /** The tokens that none of these cues accounts for. */
  without(...cues: Cue[]): string[] {
    if (!this.read().some((cue) => cues.includes(cue))) return this.tokens
    const covering = this.matches.filter((match) => match.cues.some((cue) => cues.includes(cue)))
    return this.tokens.filter((_, at) => !covering.some(({ start, end }) => start <= at && at < end))
  }

  /** How many tokens the longest such cue at the start takes. */
  lengthOfOpening(cue: Cue): number {
    if (!(this.held ?? this.read()).includes(cue)) return 0
    return this.matches.findLast(({ cues, start }) => start === 0 && cues.includes(cue))?.end ?? 0
  }

  private read(): Cue[] {
    if (this.held) return this.held
    this.matches = this.key ? findMatches(this.tokens, cuesFor(this.key)) : NONE
    this.held = this.matches.length > 1 ? this.matches.flatMap(({ cues }) => cues) : (this.matches[0]?.cues ?? NONE)
    return this.held
  }
}

function findMatches(tokens: string[], index: CueIndex): Match[] {
  const matches: Match[] = []
  const count = Math.min(tokens.length, WORDS_READ)
  for (let start = 0; start < count; start++) {
    let phrase = tokens[start] as string
    // No cue starts with a digit.
    if (phrase < 'a') continue
    const unspaced = phrase >= '\u3040' && UNSPACED.test(phrase)
    const last = Math.min(count, start + (unspaced ? LONGEST_IN_CHARACTERS : LONGEST_IN_WORDS))
    for (let end = start + 1; end <= last; end++) {
      const cues = index.get(phrase)
      if (cues) matches.push({ cues, start, end })
      if (end === last || (tokens[end] as string) < 'a') break
      phrase += unspaced ? tokens[end] : ` ${tokens[end]}`
    }
  }
  return matches
}
