import { isDense } from './words.ts'

/** Terms and what they mean. The terms are kept as text and searched in place, so that a page builds nothing at load. */
export interface TermTable<Sense> {
  /** Entries such as "|check in=1f", sorted by term. The number, in base 36, is a position in `senses`. */
  buckets: readonly string[]
  senses: readonly (readonly Sense[])[]
  /** What joins a term's tokens. Where it is empty, "check in" and "checkin" are one term. */
  joint: string
}

export type SenseOf<Table> = Table extends TermTable<infer Sense> ? Sense : never

/** A term, by the tokens that spell it. */
export interface TermMatch<Sense> {
  start: number
  end: number
  senses: readonly Sense[]
}

const RADIX = 36
const TERMS_PER_BUCKET = 12
const SHORTEST_INNER_TERM = 5

/** By the first two characters, so that a term shares its bucket with all longer terms that begin with it. */
const bucketOf = (term: string, buckets: number): number =>
  (term.charCodeAt(0) * 31 + (term.length > 1 ? term.charCodeAt(1) : 0)) % buckets

/** Each entry is a term's tokens and one of its senses. */
export function termTable<Sense>(entries: Iterable<readonly [string[], Sense]>, joint: string): TermTable<Sense> {
  const byTerm = new Map<string, Set<Sense>>()
  for (const [tokens, sense] of entries) {
    const term = tokens.join(joint)
    if (term) byTerm.set(term, (byTerm.get(term) ?? new Set<Sense>()).add(sense))
  }
  const buckets = Array.from({ length: Math.ceil(byTerm.size / TERMS_PER_BUCKET) | 1 }, () => '')
  const senses: Sense[][] = []
  const positions = new Map<string, number>()
  for (const term of [...byTerm.keys()].sort()) {
    const own = [...(byTerm.get(term) ?? [])]
    const position = positions.get(own.join()) ?? senses.push(own) - 1
    positions.set(own.join(), position)
    buckets[bucketOf(term, buckets.length)] += `|${term}=${position.toString(RADIX)}`
  }
  return { buckets, senses, joint }
}

/** The senses of a term; none if longer terms only begin with it, and null if no term does. */
function lookUp<Sense>({ buckets, senses }: TermTable<Sense>, term: string): readonly Sense[] | null {
  const bucket = buckets[bucketOf(term, buckets.length)] ?? ''
  const end = bucket.indexOf(`|${term}`) + term.length + 1
  if (end === term.length) return term.length > 1 ? null : []
  return bucket[end] === '=' ? (senses[Number.parseInt(bucket.slice(end + 1, end + 6), RADIX)] ?? []) : []
}

/** The senses of exactly these tokens. */
export const sensesOf = <Sense>(table: TermTable<Sense>, tokens: readonly string[]): readonly Sense[] =>
  lookUp(table, tokens.join(table.joint)) ?? []

/** Every run of tokens that is a term, by its start and then from short to long. */
export function findTerms<Sense>(
  table: TermTable<Sense>,
  tokens: ArrayLike<string>,
  joint = table.joint,
): TermMatch<Sense>[] {
  const matches: TermMatch<Sense>[] = []
  for (let start = 0; start < tokens.length; start++) {
    for (let end = start + 1, term = tokens[start] as string; end <= tokens.length; term += joint + tokens[end++]) {
      const senses = lookUp(table, term)
      if (!senses) break
      if (senses.length > 0) matches.push({ start, end, senses })
    }
  }
  return matches
}

/** The terms inside a longer word, by its letters: "search" in "txtsearchbox". Short ones would stand there by chance. */
export function findTermsInWord<Sense>(table: TermTable<Sense>, word: string): TermMatch<Sense>[] {
  const shortest = isDense(word) ? 2 : SHORTEST_INNER_TERM
  return word.length > shortest ? findTerms(table, word, '').filter(({ start, end }) => end - start >= shortest) : []
}

/** The senses of all terms among the tokens, and inside them. */
export const sensesIn = <Sense>(table: TermTable<Sense>, tokens: readonly string[]): Sense[] =>
  findTerms(table, tokens)
    .concat(tokens.flatMap((token) => findTermsInWord(table, token)))
    .flatMap(({ senses }) => senses)

/** Read from the left, the longest term at each place: "order by" hides "order". */
export function longestMatches<Match extends TermMatch<unknown>>(matches: readonly Match[]): Match[] {
  const kept: Match[] = []
  for (const match of matches) {
    const last = kept.at(-1)
    if (last?.start === match.start) kept[kept.length - 1] = match
    else if (!last || last.end <= match.start) kept.push(match)
  }
  return kept
}

type Run = Pick<TermMatch<unknown>, 'start' | 'end'>

/** As "record label" holds "label". */
export const holds = (outer: Run, inner: Run): boolean =>
  outer !== inner && outer.start <= inner.start && outer.end >= inner.end

export const isInside = (match: Run, matches: readonly Run[]): boolean =>
  matches.length > 1 && matches.some((other) => holds(other, match))
