import type { Control } from '../../schema/control.ts'

/** The address that one form or link opens. */
export interface Contribution {
  url: string
  /** The parameters that carry what was asked of it. It only passes the others on. */
  sets: string[]
}

/** By name, the pairs of an address as they are written, since their bytes may be in any encoding. */
function pairsByName(url: string): Map<string, string[]> {
  const pairs = new Map<string, string[]>()
  for (const pair of (/^[^#?]*\?([^#]*)/.exec(url)?.[1] ?? '').split('&').filter(Boolean)) {
    const [name = ''] = new URLSearchParams(pair).keys()
    if (!pairs.get(name)?.push(pair)) pairs.set(name, [pair])
  }
  return pairs
}

const valuesIn = (pairs: string[] = []): string =>
  JSON.stringify([...new URLSearchParams(pairs.join('&')).values()].filter(Boolean))

/** The parameters that tell a filter's links apart. */
export function parametersSetBy({ name, options = [] }: Control): string[] {
  const links = options.flatMap(({ url }) => (url ? pairsByName(url) : []))
  const names = new Set([...links.flatMap((pairs) => [...pairs.keys()]), ...(name ? [name] : [])])
  return [...names].filter((own) => own === name || new Set(links.map((pairs) => valuesIn(pairs.get(own)))).size > 1)
}

/** All but the query. A fragment counts where it is an application's route or state. */
const pageOf = (url: string): string => url.replace(/#[\w-]*$/, '').replace(/\/?(\?[^#]*)?(?=#|$)/, '')

/** One address that asks all. Undefined unless they lead to one page, and agree on each parameter. */
export function composeAddresses(contributions: Contribution[]): string | undefined {
  const [{ url: first = '' } = {}] = contributions
  if (contributions.some(({ url }) => pageOf(url) !== pageOf(first))) return undefined
  const all = contributions.map(({ url, sets }) => ({ pairs: pairsByName(url), sets }))
  const query: string[] = []
  for (const name of new Set(all.flatMap(({ pairs, sets }) => [...pairs.keys(), ...sets]))) {
    const setters = all.filter(({ sets }) => sets.includes(name))
    const offers = (setters.length ? setters : all).map(({ pairs }) => pairs.get(name) ?? [])
    const filled = offers.filter((pairs) => valuesIn(pairs) !== valuesIn())
    if (new Set(filled.map(valuesIn)).size > 1) return undefined
    query.push(...(filled[0] ?? offers.find(({ length }) => length) ?? []))
  }
  return first.replace(/(\?[^#]*)?(?=#|$)/, () => `?${query.join('&')}`)
}
