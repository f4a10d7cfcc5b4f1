import type { ListDetails } from '../../../extract/filters/lists.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { words } from '../../../language/words.ts'
import { isRoute, type KeepsParameter, keptAddress, savedPathOf } from '../privacy/address.ts'
import { identifies, isConstant, isPersonalName, isTokenName } from '../privacy/constants.ts'
import { looksRandom } from '../privacy/looks-random.ts'
import { privateLocator } from '../privacy/page-code.ts'
import { holdsQuery, type VisitorTraces } from '../privacy/visit.ts'
import type { Addresses } from '../read-owner.ts'
import { differingParameters, leadsAway, linkOf } from './addresses.ts'
import type { FoundList } from './find-lists.ts'

/** What the links of one list have in common. */
interface Setting {
  /** The parameters that the list sets, its own first. */
  names: string[]
  /** Those of the page's address. */
  last: URLSearchParams
  file: string | undefined
  visit: VisitorTraces
}

const OF_THE_READER = /\b(?:my|mine|me|you|yours?)\b|我/i

/** Whether a value says no more than its option does: no query beside it, no token, and not who the reader is. */
function isOptionsOwn(name: string, value: string, text: string, visit: VisitorTraces): boolean {
  const said = new Set(words(text))
  const rest = words(value).filter((word) => !said.has(word))
  if (rest.length === 0) return true
  if (visit.words.repeats(rest.join(' ')) || rest.some((word) => /\D/.test(word) && visit.words.equals(word)))
    return false
  if (visit.words.size > 0 && (looksRandom(value, 8) || /[%\\\ufffd]/.test(value))) return false
  if (/.@./.test(value) || (OF_THE_READER.test(text) && (/\d/.test(value) || isPersonalName(name)))) return false
  return !(identifies(value) && (isTokenName(name) || isPersonalName(name)))
}

/**
 * A link without the search that the page answers. It keeps what the list sets, and the site's constants.
 * If anything else had to be left out, it might lead elsewhere, and has no address.
 */
function keptLink(address: string, text: string, { names, last, file, visit }: Setting): ListDetails['links'][number] {
  const [name = ''] = names
  // A facet that takes several values repeats those in force.
  const values = linkOf(address, address)?.query.getAll(name) ?? []
  const value = values.find((it) => !last.getAll(name).includes(it)) ?? values.at(-1) ?? ''
  let needed = false
  const keeps: KeepsParameter = (key, it) => {
    if (key === name ? it !== value : last.getAll(key).includes(it) && !names.includes(key))
      return isRoute(key, it, visit) && key !== name
    const kept = names.includes(key) ? isOptionsOwn(key, it, text, visit) : isConstant(key, it, visit)
    needed ||= !kept && it !== '' && (names.includes(key) || !holdsQuery(key, it, visit.boxNames))
    return kept
  }
  const { url, pathCut } = keptAddress(address, visit, keeps, file)
  return pathCut || needed ? {} : { url: url.replace(/\?$/, ''), ...(name && { value }) }
}

/** A list's selector, parameter and addresses, under the privacy rules. */
export function listDetails(
  { element, scope, items }: FoundList,
  addresses: Addresses,
  visit: VisitorTraces,
): ListDetails {
  const resolved = items.map(({ href, text }) =>
    text && leadsAway(href) ? addresses.resolve(href.trim(), scope.document) : '',
  )
  const here = addresses.resolve('', scope.document)
  const page = linkOf(here, here)
  const last = page?.query ?? new URLSearchParams()
  const links = resolved.map((address) => (address ? linkOf(address, address) : undefined))
  const known = links.filter((link) => link !== undefined)
  const differing = differingParameters(known.length === 1 && page ? known.concat(page) : known)
  // A parameter that some links keep as it is and others drop is the last search's, unless no other tells them apart.
  const changed = differing.filter((name) =>
    known.some(({ query }) => query.getAll(name).some((it) => !last.getAll(name).includes(it))),
  )
  const isSites = (name: string): boolean => !looksRandom(name) && !(name.includes('[') && visit.words.repeats(name))
  const names = (changed.length ? changed : differing.slice(0, 1)).filter(isSites)
  const [name] = new Set(known.slice(1).map(({ path }) => path)).size > 1 ? [] : names
  const setting = { names, last, file: savedPathOf(addresses.page), visit }

  const kept = items.map(({ text, kind, marked }, at): ListDetails['links'][number] => {
    // The choice in force may be no link, or one that takes it back. The page's own address sets it.
    const value = name === undefined ? undefined : links[at]?.query.get(name)
    const isAny = (words: string): boolean => new Phrase(words).is('any')
    const undoes =
      !isAny(text) && (value ? marked && isAny(value) : !!links[at] && last.has(name ?? '') && (marked || at > 0))
    const inForce = name !== undefined && (undoes || kind === 'text')
    if (inForce && (known.at(-1)?.path !== page?.path || last.getAll(name).length > 1)) return {}
    const address = inForce ? here : resolved[at]
    return address && text ? keptLink(address, text, setting) : {}
  })
  // One parameter does not set a list whose options share its values, as ranges may share an end.
  const values = kept.flatMap(({ value }) => value ?? [])
  const isSetByName = name !== undefined && values.length > 0 && new Set(values).size === values.length
  return {
    name: isSetByName ? name : null,
    ...privateLocator(element, scope, visit.words),
    links: isSetByName ? kept : kept.map(({ url }) => ({ url })),
  }
}
