import { Phrase } from '../../../language/cues/phrase.ts'
import { framesQuery, isFormWording } from '../../../language/cues/prompts.ts'
import { hasHan } from '../../../language/words.ts'

// Without the i flag, which makes such ranges slow to compile.
const TOKEN =
  /[0-9\uff10-\uff19]+|[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\uac00-\ud7af\uff21-\uff3a\uff41-\uff5a]+|[\u3040-\u30fa\u30fc-\u9fff]/g
const LONGEST = 200
const LONG_WORD = 6
const FEW_ENTRIES = 40
// A page may cut a long query short.
const TOKENS_OF_A_PREFIX = 5

/** Something typed, or a word of it. */
export interface Entry {
  /** Whether it is the person's alone. One that the site uses too is cut only where it is shown as a query. */
  personal: boolean
  whole: boolean
}

export interface Hit {
  entry: Entry
  start: number
  end: number
}

const NO_HITS: readonly Hit[] = []

/** Case, width and accents are dropped, as they are from the slug of an address. */
const plain = (token: string): string =>
  (/[\u00c0-\uffff]/.test(token) ? token.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : token).toLowerCase()

const tokensOf = (text: string): string[] => (text.trim().slice(0, LONGEST).match(TOKEN) ?? []).map(plain)

// One or two letters, or a small number, stand all over any page and give nothing away.
const isTelling = (key: string): boolean => key.length >= (hasHan(key) ? 2 : /^\d+$/.test(key) ? 4 : 3)

/** Finds what a person typed wherever a page repeats it, whatever stands between its words. Linear in the text. */
export class Echoes {
  private readonly entries = new Map<string, Entry>()
  private readonly openings = new Set<string>()
  private readonly typed = new Set<string>()
  private readonly firstTokens: string[] = []
  private shortest = Number.POSITIVE_INFINITY

  get none(): boolean {
    return this.typed.size === 0
  }

  /** Whether anything is known that could be told from the page's own words. If not, `find` finds nothing. */
  get telling(): boolean {
    return this.entries.size > 0
  }

  addTyped(text: string): void {
    const tokens = tokensOf(text)
    const key = tokens.join('')
    if (key === '' || this.typed.has(key)) return
    this.typed.add(key)
    if (isTelling(key)) this.index(tokens, { personal: !isFormWording(new Phrase(text)), whole: true })
    for (const word of new Set(text.slice(0, LONGEST).split(/[\s,;:，、-]+/))) {
      const parts = tokensOf(word)
      const own = parts.join('')
      if (own !== key && isTelling(own) && !isFormWording(new Phrase(word)))
        this.index(parts, { personal: false, whole: false })
    }
  }

  addSecret(text: string): void {
    const tokens = tokensOf(text)
    this.typed.add(tokens.join(''))
    this.index(tokens, { personal: true, whole: true })
  }

  private index(tokens: string[], entry: Entry): void {
    const first = tokens[0] ?? ''
    if (this.firstTokens.length <= FEW_ENTRIES && !this.firstTokens.includes(first)) this.firstTokens.push(first)
    let key = ''
    for (const [at, token] of tokens.entries()) {
      if (key) this.openings.add(key)
      key += token
      const names = at === tokens.length - 1 || (at + 1 >= TOKENS_OF_A_PREFIX && key.length > 12)
      if (!names || this.entries.get(key)?.whole) continue
      this.entries.set(key, entry)
      this.shortest = Math.min(this.shortest, key.length)
    }
  }

  /** Whether this is exactly what was typed somewhere, however short. */
  isTyped(text: string): boolean {
    return text !== '' && this.typed.has(tokensOf(text).join(''))
  }

  /** Spares splitting each of 100,000 options into tokens. */
  private mayEcho(text: string): boolean {
    if (text.length < this.shortest && !/[\u00c0-\uffff]/.test(text)) return false
    if (this.firstTokens.length > FEW_ENTRIES) return true
    const folded = plain(text)
    for (let at = 0; at < this.firstTokens.length; at++)
      if (folded.includes(this.firstTokens[at] as string)) return true
    return false
  }

  /** The longest echoes, from the left. */
  find(text: string): readonly Hit[] {
    return text && this.mayEcho(text) ? this.hitsIn(text) : NO_HITS
  }

  private hitsIn(text: string): Hit[] {
    const hits: Hit[] = []
    const tokens = [...text.matchAll(TOKEN)]
    for (let from = 0; from < tokens.length; from++) {
      const start = (tokens[from] as RegExpExecArray).index
      let hit: Hit | undefined
      for (let at = from, key = ''; at < tokens.length && (key === '' || this.openings.has(key)); at++) {
        const token = tokens[at] as RegExpExecArray
        key += plain(token[0])
        const entry = this.entries.get(key)
        if (!entry) continue
        hit = { entry, start, end: token.index + token[0].length }
        from = at
      }
      if (hit) hits.push(hit)
    }
    return hits
  }

  /** Whether a text gives away what was typed: it is personal, is quoted as a query, or has several of its words. */
  reveals(text: string, hits = this.find(text)): boolean {
    if (hits.length === 0) return false
    const words = new Set(hits.flatMap(({ entry }) => (entry.whole ? [] : entry)))
    return words.size > 1 || hits.some((hit) => hit.entry.personal || isQuoted(text, hit))
  }

  /** For the page's own prose. One word of a query may well be a label, so it goes only on request. */
  cut(text: string, longWords = false): string {
    const hits = this.find(text)
    if (hits.length === 0) return text
    const rephrases = longWords && hits.some(({ entry, start, end }) => !entry.whole && end - start >= LONG_WORD)
    return rephrases || this.reveals(text, hits) ? without(text, hits) : text
  }

  /** For a title, which repeats a query in any order and however short, and is no label. */
  cutAll(text: string): string {
    const parts = text.split(/(\s+[-–—|]\s+|[_|:：])/).map((part) => (this.isTyped(part) ? '' : part))
    const hits = this.find(parts.join(''))
    return hits.length || parts.join('') !== text ? without(parts.join(''), hits) : text
  }
}

export const isQuoted = (text: string, { start, end }: Hit): boolean =>
  text.length > end - start && framesQuery(text.slice(0, start), text.slice(end))

export function without(text: string, hits: readonly Hit[]): string {
  const kept = hits.map(({ start }, at) => text.slice(hits[at - 1]?.end ?? 0, start))
  return [...kept, text.slice(hits.at(-1)?.end ?? 0)]
    .join('')
    .replace(/["“„«「『《'‘]\s*["”“»」』》'’]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s\-–—|:_·]+|[\s\-–—|_·]+$/g, '')
}
