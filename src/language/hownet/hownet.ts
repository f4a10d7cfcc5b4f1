/** One sense of a word, split as in Liu and Li's "Word similarity computing based on How-net" (2002). */
export interface Definition {
  /** A function word is defined in braces, and is unlike any content word. */
  functional: boolean
  first: string
  others: string[]
  /** "content=law": the sememes by their relation. */
  relations: Map<string, string[]>
  /** "#industrial": the sememes by their symbol. */
  symbols: Map<string, string[]>
}

export interface HowNet {
  wordCount: number
  definitions(word: string): Definition[]
  /** The sememe and those above it; none for a specific word such as (China|中国). */
  lineage(sememe: string): readonly string[] | undefined
}

const SYMBOL = /^[#%$*+&@?!~^]+/
const MOST_SEMEMES = 40

export function parseDefinition(text: string): Definition {
  const definition: Definition = {
    functional: text.startsWith('{'),
    first: '',
    others: [],
    relations: new Map(),
    symbols: new Map(),
  }
  const file = (groups: Map<string, string[]>, key: string, sememe: string) =>
    groups.set(key, [...(groups.get(key) ?? []), sememe])

  for (const item of text.replace(/[{}\s]/g, '').split(',', MOST_SEMEMES)) {
    const symbol = SYMBOL.exec(item)?.[0]
    const equals = item.indexOf('=')
    if (equals > 0) file(definition.relations, item.slice(0, equals), item.slice(equals + 1))
    else if (symbol) file(definition.symbols, symbol, item.slice(symbol.length))
    else if (!definition.first) definition.first = item
    else if (item) definition.others.push(item)
  }
  return definition
}
