import { units } from '../../language/units.ts'
import { nameWords } from '../../language/words.ts'
import { type Model, rowOf, TOPIC, useOf } from '../model/model.ts'
import { findTerms, isInside, type Match } from '../model/term-index.ts'

const FAINT = 0.35
const WEB_ADDRESS = /^https?:\/\/(?:www\.)?([^/?#]*?)(?:\.[a-z]+)?(?::\d+)?(?:\/([^?#]*)|[?#]|$)/
const SHORTEST_IN_HOST = 3
const LONGEST_IN_HOST = 12

/** For each domain, how many of its topic words the texts hold. The general domain counts those of all other subjects. */
export function countTopics(model: Model, texts: readonly Match[][]): number[] {
  const counts = model.domains.map(() => 0)
  for (const matches of texts) {
    const topical = matches.filter((match) => match.senses.some((sense) => useOf(sense) === TOPIC))
    for (const match of topical) {
      if (isInside(match, topical)) continue
      for (const sense of match.senses) {
        if (useOf(sense) !== TOPIC) continue
        const { domain, id } = rowOf(model, sense)
        counts[domain] = (counts[domain] ?? 0) + (id === '@faint' ? FAINT : 1)
      }
    }
  }
  return counts
}

const CAMEL_HUMP = /([a-z])([A-Z])/g
const CHARACTER = /[\u3040-\u9fff]/

/** A site's name is split at its capitals: ComputerJobs. Topic words are short, so long runs are not tried. */
export const termsOfText = (model: Model, text: string, longest: number): Match[] =>
  findTerms(model, units(text.slice(0, longest).replace(CAMEL_HUMP, '$1 $2')), CHARACTER.test(text) ? 6 : 3)

/** The terms of a host and a path. A saved file's address says nothing of its site. */
export function termsOfAddress(model: Model, address: string): Match[][] {
  const [, host, path = ''] = WEB_ADDRESS.exec(address) ?? []
  if (!host) return []
  const names = host.slice(-40).split(/[.-]/)
  return [
    ...names.map((name) => termsOfName(model, name)),
    termsOfText(model, nameWords(path.slice(0, 80)).join(' '), 80),
  ]
}

/** Host names run their words together, so a term may begin or end one: bookfinder, computerjobs. Three letters begin too many. */
function termsOfName(model: Model, name: string): Match[] {
  const matches: Match[] = []
  const stem = name.length > 3 ? name.replace(/s$/, '') : name
  for (let size = Math.min(SHORTEST_IN_HOST, stem.length); size <= Math.min(stem.length, LONGEST_IN_HOST); size++) {
    for (const start of size === stem.length || size === SHORTEST_IN_HOST
      ? [stem.length - size]
      : [0, stem.length - size]) {
      for (const { senses } of findTerms(model, [stem.slice(start, start + size)])) {
        matches.push({ start, end: start + size, senses })
      }
    }
  }
  return matches
}

/** A topic stands out when it is mentioned and others are not: a shop's list of departments names them all. */
export function prominence(counts: number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0)
  return counts.map((count) => count && (Math.min(count, 1 + Math.log(1 + count) / 2) * count) / total)
}
