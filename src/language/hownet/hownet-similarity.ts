import { bestPair, sememeSimilarity } from '../sememes.ts'
import type { Definition, HowNet } from './hownet.ts'

// Liu and Li's constants.
const PART_WEIGHTS = [0.5, 0.2, 0.17, 0.13]
const SEMEME_AGAINST_WORD = 0.2
const AGAINST_NOTHING = 0.2

function ofSememes(hownet: HowNet, a: string, b: string): number {
  if (a === b) return 1
  const [first, second] = [hownet.lineage(a), hownet.lineage(b)]
  if (first && second) return sememeSimilarity(first, second)
  return first || second ? SEMEME_AGAINST_WORD : 0
}

/** Pairs the most alike first, and averages over the longer list. */
function ofSets(hownet: HowNet, first: readonly string[], second: readonly string[]): number {
  const size = Math.max(first.length, second.length)
  if (!size) return 1
  const pairs = first.flatMap((a, i) => second.map((b, j) => ({ i, j, similarity: ofSememes(hownet, a, b) })))
  const [left, right] = [new Set<number>(), new Set<number>()]
  let sum = 0
  for (const { i, j, similarity } of pairs.sort((a, b) => b.similarity - a.similarity || a.i + a.j - b.i - b.j)) {
    if (left.has(i) || right.has(j)) continue
    left.add(i)
    right.add(j)
    sum += similarity
  }
  return (sum + (size - left.size) * AGAINST_NOTHING) / size
}

function ofGroups(hownet: HowNet, first: Map<string, string[]>, second: Map<string, string[]>): number {
  const keys = [...new Set([...first.keys(), ...second.keys()])]
  const sum = keys.reduce((total, key) => total + ofSets(hownet, first.get(key) ?? [], second.get(key) ?? []), 0)
  return keys.length ? sum / keys.length : 1
}

/** Each part counts only as far as the parts before it are alike. */
function ofDefinitions(hownet: HowNet, a: Definition, b: Definition): number {
  if (a.functional !== b.functional) return 0
  const parts = [
    ofSememes(hownet, a.first, b.first),
    ofSets(hownet, a.others, b.others),
    ofGroups(hownet, a.relations, b.relations),
    ofGroups(hownet, a.symbols, b.symbols),
  ]
  let product = 1
  let sum = 0
  for (const [position, part] of parts.entries()) {
    product *= part
    sum += (PART_WEIGHTS[position] ?? 0) * product
  }
  return Math.min(1, sum)
}

/** That of their most alike senses, from 0 to 1. */
export const hownetSimilarity = (hownet: HowNet, first: readonly Definition[], second: readonly Definition[]): number =>
  bestPair(first, second, (a, b) => ofDefinitions(hownet, a, b))
