import { groupBy } from '../domains/group-by.ts'
import { hasHan } from '../language/words.ts'
import type { MergedColumn } from './columns.ts'
import { type Offer, offerOf, traitsOf, type UngroupedRecord } from './offer.ts'
import { compare, type Described } from './same-thing.ts'

/** A title that more offers share says too little, and its pairs would be too many to compare. */
const LARGEST_BLOCK = 100

/** Offers of one thing. The same array is shared by all its members. */
type Groups = Map<Offer, Offer[]>

function join(groups: Groups, offers: Offer[]): void {
  const all = [...new Set(offers.map((offer) => groups.get(offer) ?? [offer]))].flat()
  for (const offer of all) groups.set(offer, all)
}

/** A site that gives one identifier to unlike titles names their book, or a page that they all lead to. */
function namesOneThing(offers: Offer[], identifier: 'doi' | 'isbn' | 'address'): boolean {
  const clash = (key: 'doi' | 'isbn') => new Set(offers.flatMap((offer) => offer[key] ?? [])).size > 1
  if (clash('doi') || clash('isbn')) return false
  return [...groupBy(offers, ({ row }) => row.site).values()].every((own) => {
    if (identifier === 'address') return new Set(own.map(({ row }) => row.text)).size === 1
    const [shortest = ''] = own.map(({ title }) => title).sort((a, b) => a.length - b.length)
    return own.every(({ title }) => title.includes(shortest))
  })
}

/** Joins the groups of one title. One that fits two things, which do not fit each other, joins neither. */
function joinByTraits(groups: Groups, block: Offer[], columns: MergedColumn[]): void {
  const known = [...new Set(block.map((offer) => groups.get(offer) ?? [offer]))]
  if (known.length === 1 || known.reduce((sum, { length }) => sum + length, 0) > LARGEST_BLOCK) return
  const describe = (offer: Offer): Described => {
    const traits = traitsOf(offer.row, columns)
    // An identifier may have brought in a translation, whose names cannot be compared.
    const isTranslation = hasHan(offer.title) !== hasHan(block[0]?.title ?? '')
    return { ...offer, ...traits, ...(isTranslation && { facts: new Map(), names: [] }) }
  }
  const nodes = known.map((offers) => ({
    offers,
    described: offers.map(describe),
    fits: new Set<unknown>(),
    others: new Set<unknown>(),
  }))
  nodes.forEach((node, at) => {
    for (const earlier of nodes.slice(0, at)) {
      const verdicts = node.described.flatMap((a) => earlier.described.map((b) => compare(a, b)))
      const relation = verdicts.includes('other') ? 'others' : verdicts.includes('same') && 'fits'
      if (!relation) continue
      node[relation].add(earlier)
      earlier[relation].add(node)
    }
  })
  const clear = nodes.filter(({ fits }) => {
    const fitting = nodes.filter((node) => fits.has(node))
    return !fitting.some(({ others }) => others.size > 0 && fitting.some((node) => others.has(node)))
  })
  const joined: (typeof nodes)[] = []
  for (const node of clear) {
    const home = joined.find((members) => members.every((member) => node.fits.has(member)))
    if (!home?.push(node)) joined.push([node])
  }
  // Two shops' hardcovers both fit each edition of a catalogue that gives no binding, and yet belong together.
  const doubtful = nodes.filter((node) => !clear.includes(node) && node.others.size > 0)
  const relationsOf = (own: (typeof nodes)[number]) =>
    nodes.map((node) => (node === own || own.fits.has(node) ? 'fits' : own.others.has(node))).join()
  joined.push(...groupBy(doubtful, relationsOf).values())
  for (const members of joined)
    join(
      groups,
      members.flatMap(({ offers }) => offers),
    )
}

/** The item of each row, numbered as they first appear. */
export function groupOffers(rows: UngroupedRecord[], columns: MergedColumn[]): number[] {
  const offers = rows.map((row) => offerOf(row, columns))
  const groups: Groups = new Map()
  const sharing = (key: 'doi' | 'isbn' | 'address' | 'title') =>
    [...groupBy(offers, (offer) => offer[key])].flatMap(([value, all]) => (value && all.length > 1 ? [all] : []))

  for (const identifier of ['doi', 'isbn', 'address'] as const) {
    for (const all of sharing(identifier)) if (namesOneThing(all, identifier)) join(groups, all)
  }
  for (const block of sharing('title')) joinByTraits(groups, block, columns)

  const items = new Map<Offer | Offer[], number>()
  return offers.map((offer) => {
    const group = groups.get(offer) ?? offer
    if (!items.has(group)) items.set(group, items.size)
    return items.get(group) ?? 0
  })
}
