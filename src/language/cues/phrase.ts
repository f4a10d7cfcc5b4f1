import { FORM_TERMS } from '../lexicon.generated.ts'
import { findTerms, type SenseOf, type TermMatch } from '../term-table.ts'
import { isUnspaced, tokensOf } from '../words.ts'

/** What a word or phrase signals in a form: a key under [form] in the lexicon. */
export type Cue = SenseOf<typeof FORM_TERMS>

const TOKENS_READ = 24

/** A short text, with the cues that it holds. */
export class Phrase {
  readonly text: string
  /** Words; for Chinese and Japanese, characters. */
  readonly tokens: string[]
  /** The same for texts that differ only in case, spacing and punctuation. */
  readonly key: string
  /** The length in words, two Chinese characters counting as one. */
  readonly length: number
  readonly hasCues: boolean
  private readonly matches: TermMatch<Cue>[]
  private readonly held: Cue[]
  private readonly opening: Cue[]
  private readonly closing: Cue[]
  private readonly whole: Cue[]

  constructor(text: string) {
    const tokens = tokensOf(text)
    const key = tokens.join('')
    const unspaced = isUnspaced(key)
    const count = tokens.length
    const matches = findTerms(FORM_TERMS, count > TOKENS_READ ? tokens.slice(0, TOKENS_READ) : tokens)
    const held: Cue[] = []
    const opening: Cue[] = []
    const closing: Cue[] = []
    const whole: Cue[] = []
    for (let at = 0; at < matches.length; at++) {
      const { senses, start, end } = matches[at] as TermMatch<Cue>
      // One Chinese character inside a longer word says little: 日 in 日本, 分 in 分类.
      if (!unspaced || count === 1 || end - start > 1 || !isUnspaced(tokens[start] as string)) held.push(...senses)
      if (start === 0) opening.push(...senses)
      if (end === count) closing.push(...senses)
      if (end - start === count) whole.push(...senses)
    }
    this.text = text
    this.tokens = tokens
    this.key = key
    this.length = unspaced ? (count + 1) >> 1 : count
    this.hasCues = matches.length > 0
    this.matches = matches
    this.held = held
    this.opening = opening
    this.closing = closing
    this.whole = whole
  }

  has(cue: Cue): boolean {
    return this.held.includes(cue)
  }

  is(cue: Cue): boolean {
    return this.whole.includes(cue)
  }

  startsWith(cue: Cue): boolean {
    return this.opening.includes(cue)
  }

  endsWith(cue: Cue): boolean {
    return this.closing.includes(cue)
  }

  /** The tokens that none of these cues accounts for. */
  without(...cues: Cue[]): string[] {
    const { tokens, matches } = this
    const kept: string[] = []
    for (let at = 0, next = 0, covered = 0; at < tokens.length; at++) {
      for (; next < matches.length && (matches[next] as TermMatch<Cue>).start === at; next++) {
        const { senses, end } = matches[next] as TermMatch<Cue>
        if (end > covered && senses.some((cue) => cues.includes(cue))) covered = end
      }
      if (at >= covered) kept.push(tokens[at] as string)
    }
    return kept
  }

  /** How many tokens the longest such cue at the start takes. */
  lengthOfOpening(wanted: Cue): number {
    return this.matches.findLast(({ senses, start }) => start === 0 && senses.includes(wanted))?.end ?? 0
  }
}
