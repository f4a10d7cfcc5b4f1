import type { ListDetails } from '../../../extract/filters/lists.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isFormWording, isRemoval, speaksOfHistory } from '../../../language/cues/prompts.ts'
import { addressOf } from '../dom.ts'
import { isRoute, type KeepsParameter, keptAddress, savedPathOf } from '../privacy/address.ts'
import { identifies, isConstant, isPersonalName, isTokenName } from '../privacy/constants.ts'
import { looksRandom } from '../privacy/looks-random.ts'
import { privateLocator } from '../privacy/page-code.ts'
import { quotes } from '../privacy/page-texts.ts'
import type { PrivateWords } from '../privacy/private-words.ts'
import { holdsQuery, type Visit } from '../privacy/visit.ts'
import type { Addresses } from '../read-owner.ts'
import { CROSS } from '../widgets/chips.ts'
import { differingParameters, type Link, leadsAway, linkOf } from './addresses.ts'
import type { FoundList } from './find-lists.ts'
import type { Item } from './items.ts'

const HOLDS_CHOICES = /\b(?:active|applied|selected|current|your)\b|已选|已選|当前|您的|我的/i

/** Whether it lists what this person did: earlier searches, or the conditions in force. */
const isPersonal = ({ captions: [caption], items, addresses }: FoundList): boolean =>
  (caption !== undefined && (speaksOfHistory(caption.text) || HOLDS_CHOICES.test(caption.text))) ||
  (addresses.parameter === 'search' && addresses.differ === 'query' && !caption) ||
  items.some(({ text }) => CROSS.test(text) || (items.length < 9 && isRemoval(text)))

function cutFromList({ items, captions }: FoundList, words: PrivateWords): void {
  const echoes = items.filter(({ text }) => words.repeats(text) || words.equals(text))
  // A brand stays among the others though it was typed. A list that is built from the query does not.
  const builtFromQuery = 2 * echoes.length >= items.length
  for (const item of echoes) if (builtFromQuery || quotes(item.text, words)) item.text = ''
  for (const caption of captions) {
    const phrase = new Phrase(caption.text)
    if (!phrase.is('facet') && !isFormWording(phrase))
      caption.text = words.equals(caption.text) ? '' : words.cut(caption.text)
  }
}

/** The lists that a snapshot may hold, without the person's words. */
export function keepListsPrivate(lists: FoundList[], { words }: Visit): FoundList[] {
  const kept = lists.filter((list) => !isPersonal(list))
  if (words.size) for (const list of kept) cutFromList(list, words)
  return kept
}

/**
 * A link without the search that the page answers. It keeps the parameter that the list sets, and the site's constants.
 * If it cannot do without what was left out, it is not given at all.
 */
function keptLink(
  { text }: Item,
  address: string,
  name: string | undefined,
  page: Link | undefined,
  visit: Visit,
  file?: string,
): ListDetails['links'][number] {
  const isOwn = (value: string): boolean =>
    value.toLowerCase() === text.toLowerCase() ||
    (!(visit.words.repeats(value) && !visit.words.repeats(text)) &&
      !/.@./.test(value) &&
      !(identifies(value) && (isTokenName(name ?? '') || isPersonalName(name ?? ''))))
  const keeps: KeepsParameter = (key, value) => {
    if (key === name)
      return (
        !page?.query
          .getAll(key)
          .some((last) => last !== value && value.includes(last) && holdsQuery(key, last, visit.boxNames)) &&
        isOwn(value)
      )
    return page?.query.getAll(key).includes(value) ? isRoute(key, value, visit) : isConstant(key, value, visit)
  }
  const { url, pathCut, leftOut } = keptAddress(address, visit, keeps, file)
  if (pathCut || leftOut.some((key) => key === name || isTokenName(key))) return {}
  return { url, value: name === undefined ? undefined : (linkOf(url, url)?.query.getAll(name).at(-1) ?? '') }
}

/** A list's selector and addresses, under the privacy rules. */
export function listDetails({ element, scope, items }: FoundList, addresses: Addresses, visit: Visit): ListDetails {
  const { document } = scope
  const resolved = items.map(({ href, text }) =>
    text && leadsAway(href) ? addresses.resolve(href.trim(), document) : undefined,
  )
  const page = linkOf(addresses.page, addressOf(document))
  const links = resolved.flatMap((address) => (address && linkOf(address, address)) || [])
  const [differing] = differingParameters(links.length === 1 && page ? links.concat(page) : links)
  const onePath = new Set(links.slice(1).map(({ path }) => path)).size <= 1
  const name =
    onePath && differing && !looksRandom(differing) && !(differing.includes('[') && visit.words.repeats(differing))
      ? differing
      : undefined
  const file = savedPathOf(addresses.page)
  return {
    name: name ?? null,
    ...privateLocator(element, scope, visit.words),
    links: resolved.map((address, at) =>
      address ? keptLink(items[at] as Item, address, name, page, visit, file) : {},
    ),
  }
}
