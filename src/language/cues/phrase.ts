import { words } from '../words.ts'
import type { Cue } from './cue.ts'
import { type CueMatch, findCues, UNSPACED } from './find-cues.ts'

const CHARACTER_OR_WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\u3040-\u30ff\u3400-\u9fff ]+/g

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
  private readonly matches: CueMatch[]
  private readonly held: Cue[]
  private readonly opening: Cue[]
  private readonly closing: Cue[]
  private readonly whole: Cue[]

  constructor(text: string) {
    const spaced = words(text)
    const key = spaced.join('')
    const unspaced = UNSPACED.test(key)
    const tokens = unspaced ? (spaced.join(' ').match(CHARACTER_OR_WORD) ?? []) : spaced
    const count = tokens.length
    const matches = findCues(tokens)
    const held: Cue[] = []
    const opening: Cue[] = []
    const closing: Cue[] = []
    const whole: Cue[] = []
    for (let at = 0; at < matches.length; at++) {
      const { cue, start, end } = matches[at] as CueMatch
      // One Chinese character inside a longer word says little: 日 in 日本, 分 in 分类.
      if (!unspaced || count === 1 || end - start > 1 || !UNSPACED.test(tokens[start] as string)) held.push(cue)
      if (start === 0) opening.push(cue)
      if (end === count) closing.push(cue)
      if (end - start === count) whole.push(cue)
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
      for (; next < matches.length && (matches[next] as CueMatch).start === at; next++) {
        const { cue, end } = matches[next] as CueMatch
        if (end > covered && cues.includes(cue)) covered = end
      }
      if (at >= covered) kept.push(tokens[at] as string)
    }
    return kept
  }

  /** How many tokens the longest such cue at the start takes. */
  lengthOfOpening(wanted: Cue): number {
    if (!this.startsWith(wanted)) return 0
    return (this.matches.findLast(({ cue, start }) => start === 0 && cue === wanted) as CueMatch).end
  }
}
