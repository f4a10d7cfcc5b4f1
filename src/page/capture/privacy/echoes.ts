import { Phrase } from '../../../language/cues/phrase.ts'
import { readsAsPrompt } from '../../../language/cues/prompts.ts'
import { hasHan, words } from '../../../language/words.ts'

const BETWEEN_WORDS = '[^a-z0-9\\u00c0-\\uffff]{0,3}'
const LETTER = '[a-z0-9\\u00c0-\\u1fff]'
const MOST_WORDS = 12
const MOST_PATTERNS = 400

const literally = (text: string): string => text.replace(/[^\w\s\u00c0-\uffff]/g, '\\$&')

function patternOf(parts: string[]): string {
  const body = parts.map(literally).join(BETWEEN_WORDS)
  return hasHan(body) ? body : `(?<!${LETTER})${body}(?!${LETTER})`
}

// One or two letters or digits stand all over any page, and give nothing away.
const isTelling = (text: string): boolean => text.length >= (hasHan(text) ? 2 : /^\d+$/.test(text) ? 4 : 3)

function compile(patterns: string[]): RegExp | undefined {
  const longestFirst = [...new Set(patterns)].sort((a, b) => b.length - a.length).slice(0, MOST_PATTERNS)
  return patterns.length ? new RegExp(longestFirst.join('|'), 'gi') : undefined
}

/** Finds what a person typed, and tokens, wherever a page repeats them. */
export class Echoes {
  private readonly whole: RegExp | undefined
  private readonly anyWord: RegExp | undefined

  constructor(typed: string[], secrets: string[]) {
    const whole = secrets.filter((secret) => secret.length >= 6).map((secret) => literally(secret.slice(0, 200)))
    const single: string[] = []
    for (const text of new Set(typed)) {
      const parts = words(text).slice(0, MOST_WORDS)
      if (!isTelling(parts.join(''))) continue
      // "title" or "city", typed into a box, must not wipe out the labels of that name.
      const list = readsAsPrompt(new Phrase(text)) ? single : whole
      list.push(patternOf(parts), patternOf([text.trim().slice(0, 200)]))
      const telling = parts.filter((part) => part.length > 3 || hasHan(part))
      for (const part of telling)
        if (isTelling(part) && !readsAsPrompt(new Phrase(part))) single.push(patternOf([part]))
    }
    this.whole = compile(whole)
    this.anyWord = compile([...whole, ...single])
  }

  get none(): boolean {
    return this.anyWord === undefined
  }

  /** For the page's own prose, where one word of a query may well be a label. */
  cutWhole(text: string): string {
    return cut(text, this.whole)
  }

  /** For titles, addresses and hidden values, which repeat a query in any order. */
  cutWords(text: string): string {
    return cut(text, this.anyWord)
  }
}

function cut(text: string, pattern: RegExp | undefined): string {
  const left = pattern && text ? text.replace(pattern, '') : text
  return left === text
    ? text
    : left
        .replace(/["“「『'‘]\s*["”」』'’]/g, '')
        .replace(/\s+/g, ' ')
        .replace(/^[\s\-–—|:_·]+|[\s\-–—|_·]+$/g, '')
}
