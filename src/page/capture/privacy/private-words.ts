import { Phrase } from '../../../language/cues/phrase.ts'
import { isFormWording } from '../../../language/cues/prompts.ts'

// A number, a word, or one character of a script that leaves no space after a word: Thai, Chinese, Japanese, Korean.
const TOKEN =
  /[0-9\uff10-\uff19]+|[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u1100-\u1fff\uff21-\uff3a\uff41-\uff5a]+|([\u0e00-\u10ff\u3040-\u30fa\u30fc-\u9fff\uac00-\ud7af])/g
const LONGEST = 200
const STEM = 5

export interface TextSpan {
  start: number
  end: number
}

/** Case, width and accents are dropped, as they are from the slug of an address. */
const plain = (text: string): string =>
  (/[\u00c0-\uffff]/.test(text) ? text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : text).toLowerCase()

const keyOf = (text: string): string => plain(text.slice(0, LONGEST).match(TOKEN)?.join('') ?? '')

/** What a text is recognised by after a site has reworded it: stems, numbers, and pairs of unspaced characters. */
function stemsOf(text: string): (TextSpan & { stem: string; word: string })[] {
  const tokens = [...text.matchAll(TOKEN)]
  return tokens.flatMap(({ 0: word, 1: unspaced, index: start }, at) => {
    const end = start + word.length
    if (!unspaced) {
      const stem = /^\d/.test(word) ? word : plain(word).replace(/s$/, '').slice(0, STEM)
      // One or two letters, or a small number, stand all over any page and give nothing away.
      return word.length < (/^\d/.test(word) ? 4 : 3) ? [] : { stem, word, start, end }
    }
    const next = tokens[at + 1]
    const pair = next?.[1] && next.index === end ? word + next[1] : ''
    return [{ stem: word, word, start, end }, ...(pair ? [{ stem: pair, word: pair, start, end: end + 1 }] : [])]
  })
}

/** What is known to be the person's, such as a query. A search for it is linear in the text that is searched. */
export class PrivateWords {
  private readonly wholes = new Set<string>()
  private readonly stems = new Set<string>()

  get size(): number {
    return this.wholes.size
  }

  add(text: string): void {
    const key = keyOf(text)
    if (key === '' || this.wholes.has(key)) return
    this.wholes.add(key)
    for (const part of text.slice(0, LONGEST).split(/[\s,，、]+/)) {
      if (isFormWording(new Phrase(part))) continue
      const stems = stemsOf(part)
      for (const { stem, word } of stems)
        if ((word.length > 1 || stems.length === 1) && !isFormWording(new Phrase(word))) this.stems.add(stem)
    }
  }

  /** Stops looking for the words of a text that is the site's own. */
  share(text: string): void {
    for (const { stem } of stemsOf(text)) this.stems.delete(stem)
  }

  /** Whether this is the whole of something private, however short or common. */
  equals(text: string): boolean {
    return this.size > 0 && this.wholes.has(keyOf(text))
  }

  /** Where a text repeats private words. Those that follow one another make one span. */
  find(text: string): TextSpan[] {
    const spans: TextSpan[] = []
    for (const { stem, word, start, end } of this.stems.size ? stemsOf(text) : []) {
      if (!this.stems.has(stem) || isFormWording(new Phrase(word))) continue
      const last = spans.at(-1)
      if (last && keyOf(text.slice(last.end, start)) === '') last.end = Math.max(last.end, end)
      else spans.push({ start, end })
    }
    return spans
  }

  repeats(text: string): boolean {
    return this.find(text).length > 0
  }

  cut(text: string, spans = this.find(text)): string {
    if (spans.length === 0) return text
    const kept = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start))
    return [...kept, text.slice(spans.at(-1)?.end)]
      .join('')
      .replace(/["“„«「『《'‘]\s*["”“»」』》'’]/g, '')
      .replace(/\s+/g, ' ')
      .replace(/^[\s\-–—|:_·]+|[\s\-–—|_·]+$/g, '')
  }
}
