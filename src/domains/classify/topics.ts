import { stemsOf } from '../../language/stems.ts'
import { findTerms, isInside, sensesOf, type TermMatch } from '../../language/term-table.ts'
import { nameWords } from '../../language/words.ts'
import { type DomainModel, rowOf, TOPIC, USES } from '../model/model.ts'

const FAINT = 0.35
const WEB_ADDRESS = /^https?:\/\/(?:www\.)?([^/?#]*?)(?:\.[a-z]+)?(?::\d+)?(?:\/([^?#]*)|[?#]|$)/
const SHORTEST_IN_HOST = 3
const LONGEST_IN_HOST = 12

const isTopic = (sense: number): boolean => sense % USES === TOPIC
const isTopical = (match: TermMatch<number>): boolean => match.senses.some(isTopic)

/** How many topic words of each domain some texts hold. The general domain counts those of all other subjects. */
export class Topics {
  private readonly model: DomainModel
  private readonly counts: number[] = []
  private total = 0

  constructor(model: DomainModel) {
    this.model = model
  }

  /** Takes the terms of one text. */
  add(matches: TermMatch<number>[]): this {
    const topical = matches.length ? matches.filter(isTopical) : matches
    for (let at = 0; at < topical.length; at++) {
      const match = topical[at] as TermMatch<number>
      if (isInside(match, topical)) continue
      for (const sense of match.senses) {
        if (!isTopic(sense)) continue
        const { domain, id } = rowOf(this.model, sense)
        const worth = id === '@faint' ? FAINT : 1
        this.counts[domain] = (this.counts[domain] ?? 0) + worth
        this.total += worth
      }
    }
    return this
  }

  /** A topic stands out when it is mentioned and others are not: a shop's list of departments names them all. */
  prominenceOf(domain: number): number {
    const count = this.counts[domain]
    return count ? (Math.min(count, 1 + Math.log(1 + count) / 2) * count) / this.total : 0
  }
}

const CAMEL_HUMP = /([a-z])([A-Z])/g

/** A site's name is split at its capitals: ComputerJobs. Topic words are short, so long runs are not tried. */
export const termsOfText = (model: DomainModel, text: string, longest: number): TermMatch<number>[] =>
  findTerms(model, stemsOf(text.slice(0, longest).replace(CAMEL_HUMP, '$1 $2')))

/** Adds the terms of a host and a path. A saved file's address says nothing of its site. */
export function addAddress(topics: Topics, model: DomainModel, address: string): void {
  const parts = WEB_ADDRESS.exec(address)
  if (!parts?.[1]) return
  for (const name of parts[1].slice(-40).split(/[.-]/)) topics.add(termsOfName(model, name))
  if (parts[2]) topics.add(termsOfText(model, nameWords(parts[2].slice(0, 80)).join(' '), 80))
}

/** Host names run their words together, so a term may begin or end one: bookfinder, computerjobs. Three letters begin too many. */
function termsOfName(model: DomainModel, name: string): TermMatch<number>[] {
  const matches: TermMatch<number>[] = []
  const stem = name.length > 3 ? name.replace(/s$/, '') : name
  const { length } = stem
  const add = (start: number, end: number): void => {
    const senses = sensesOf(model, [stem.slice(start, end)])
    if (senses.length) matches.push({ start, end, senses })
  }
  for (let size = Math.min(SHORTEST_IN_HOST, length); size <= length && size <= LONGEST_IN_HOST; size++) {
    if (size !== length && size !== SHORTEST_IN_HOST) add(0, size)
    add(length - size, length)
  }
  return matches
}
