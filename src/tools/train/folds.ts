import { createHash } from 'node:crypto'

export const FOLDS = 5

export interface OfSite {
  /** Null for what was made up, which every fold may learn from. */
  site: string | null
}

/** Names that do not start alike, though their pages come from one site, program or maker. */
const SAME_SITE: Record<string, string> = { halfebay: 'ebay', wikipedia: 'mediawiki', wra: 'franklin' }

/** One spelling for a site in all sets: `m-ebay`, `r-ebay` and `halfebay-movies` are all `ebay`. */
export function siteOf(name: string): string {
  // These are numbered pages of a collection, each from another site.
  if (/^(ap|ws|ban)-/.test(name)) return name
  const [word = name] = name.replace(/^((app|cars|half|jobs|m|oj|r|t|zh)-)+/, '').split(/[-.]/)
  return SAME_SITE[word] ?? word
}

const digestOf = (site: string): Buffer => createHash('sha1').update(site).digest()

export const foldOf = (site: string): number => digestOf(site).readUInt32BE(0) % FOLDS

/** What a fold may learn from. A smaller share of the sites is always a part of a larger one. */
export function trainingFor<Example extends OfSite>(fold: number, examples: Example[], share = 1): Example[] {
  const sites = new Set(examples.flatMap(({ site }) => site ?? []))
  for (const site of sites)
    if (foldOf(site) === fold || digestOf(site).readUInt32BE(4) / 2 ** 32 >= share) sites.delete(site)
  return examples.filter(({ site }) => site === null || sites.has(site))
}

export const heldOutIn = <Example extends OfSite>(fold: number, examples: Example[]): Example[] =>
  examples.filter(({ site }) => site !== null && foldOf(site) === fold)

export const byFold = <Result>(run: (fold: number) => Result): Result[] =>
  Array.from({ length: FOLDS }, (_, fold) => run(fold))
