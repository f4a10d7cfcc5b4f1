import { splitForm } from '../../schema/subforms.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { type Address, addressOf, isSamePath, leadsTo } from './address.ts'

// The least share of names and labels that two readings of one site have in common.
/** Through a redesign. Tabs of one page, such as Flights and Hotels, share less. */
const ON_ONE_PAGE = 0.4
/** With a result page, which may add a filter. A quick and an advanced search share less. */
const ON_RESULT_PAGE = 0.75
/** Counting options too, where only a file's name says that they are one page. */
const WITHOUT_HOST = 0.6

/** A parameter that says where a search has got to, and not what is searched. */
const STATE_NAME = /^(page_?(no|num|number|index|size)|pn|start|offset|limit|per_?page|sort.*|order.*|utm_.*|ref)$/i
const STATE_PAIR = /^(p|page|paged)=\d+$|=.*\d{10}/i

/** What identity goes by. The title is not here: it changes with the query, and with the privacy rules. */
interface Traits {
  page: Address
  /** Where the form sends to: its action, else its page. */
  target: Address
  /** Its request is known, so the target is whole. */
  replays: boolean
  /** It sends something that only its page knows. */
  withholds: boolean
  /** The fixed parameters that it sends, such as `project=kite`. */
  constants: Map<string, string>
  /** Each attribute's names, else its label. */
  fields: Set<string>
  signs: Set<string>
  options: string[]
}

const known = new WeakMap<Site, Traits>()

function traitsOf(site: Site): Traits {
  const traits = known.get(site) ?? readTraits(site)
  known.set(site, traits)
  return traits
}

function readTraits({ url, schema: { action, controls, attributes, submission } }: Site): Traits {
  const page = addressOf(url)
  const target = action && /^(https?|file):/.test(action) ? addressOf(action) : page
  const nameOf = new Map(controls.map(({ id, name }) => [id, name]))
  const conditions = attributes
    .filter(({ role }) => role === 'condition')
    .map(({ label, values = [], controls }) => ({
      label,
      values,
      names: controls.flatMap((id) => nameOf.get(id) || []),
    }))
  const hidden = [
    ...controls.flatMap(({ type, name, value, token }) =>
      type === 'hidden' && name ? { name, value: token ? null : (value ?? '') } : [],
    ),
    ...submission.entries.filter((entry) => 'name' in entry),
  ]
  const asked = new Set(attributes.flatMap(({ controls }) => controls.map((id) => nameOf.get(id))))
  const pairs = [...target.parameters, ...hidden.map(({ name, value }) => [name, value ?? ''] as const)]
  const constants = pairs.filter(
    ([name, value]) => value && !asked.has(name) && !STATE_NAME.test(name) && !STATE_PAIR.test(`${name}=${value}`),
  )
  return {
    page,
    target,
    replays: submission.replay === 'url' || submission.replay === 'post',
    withholds: hidden.some(({ value }) => value === null),
    constants: new Map(constants),
    fields: new Set(conditions.map(({ names, label }) => names[0] ?? `label ${label}`)),
    signs: new Set(conditions.flatMap(({ names, label }) => [...names, `label ${label}`])),
    options: conditions.flatMap(({ values }) => values.map((value) => `option ${value}`)),
  }
}

const sharedBy = (a: Set<string>, b: Set<string>) => [...a].filter((sign) => b.has(sign)).length

function likeness(a: Set<string>, b: Set<string>): number {
  const shared = sharedBy(a, b)
  return a.size + b.size ? shared / (a.size + b.size - shared) : 1
}

/** Where a request cannot be replayed, the privacy rules may have shortened its address. */
const sendsTo = ({ target, replays }: Traits, other: Address) =>
  isSamePath(target, other) || (!replays && leadsTo(target, other))

/** A saved file with a relative action names no host, so only a form that has merely gained or lost fields is the same. */
function isSameFile(a: Traits, b: Traits): boolean {
  const [first, second] = [a, b].map(({ page, target }) => (isSamePath(page, target) ? undefined : target.path.at(-1)))
  const withOptions = ({ signs, options }: Traits) => new Set([...signs, ...options])
  return (
    !a.page.host &&
    isSamePath(a.page, b.page) &&
    (first === second || !first || !second) &&
    sharedBy(a.fields, b.fields) === Math.min(a.fields.size, b.fields.size) &&
    likeness(withOptions(a), withOptions(b)) >= WITHOUT_HOST
  )
}

function isSameSearch(a: Traits, b: Traits, alike: number): boolean {
  if (!sendsTo(a, b.target) && !sendsTo(b, a.target)) return false
  if (isSamePath(a.page, b.page)) return alike >= ON_ONE_PAGE
  if (isSamePath(a.target, b.page) || isSamePath(b.target, a.page)) return alike >= ON_RESULT_PAGE
  if (alike < 1) return false
  if (leadsTo(a.page, b.page) || leadsTo(b.page, a.page))
    return [a, b].some(({ withholds }) => withholds) || hasSameConstants(a, b)
  // On unrelated pages, what is withheld may be just what tells them apart.
  return !a.withholds && !b.withholds && hasSameConstants(a, b)
}

const hasSameConstants = (a: Traits, b: Traits) =>
  a.constants.size === b.constants.size && [...a.constants.keys()].every((name) => b.constants.has(name))

function samenessOfWholes(one: Site, other: Site): number {
  const [a, b] = [traitsOf(one), traitsOf(other)]
  if (sendToDifferentHosts(one, other)) return 0
  for (const [name, value] of a.constants) if ((b.constants.get(name) ?? value) !== value) return 0
  const alike = likeness(a.signs, b.signs)
  const [heading, otherHeading] = [one.schema.heading, other.schema.heading]
  const isSame =
    a.target.host && b.target.host
      ? isSameSearch(a, b, alike)
      : isSameFile(a, b) && (heading === otherHeading || !heading || !otherHeading)
  return isSame ? alike + Number(isSamePath(a.page, b.page)) + Number(one.url === other.url) : 0
}

const subsitesOf = (site: Site): Site[] => splitForm(site.schema).map((schema) => ({ ...site, schema }))

/** A box alone, or facets alone, may be saved from before they were read as one, or from the page before the results. */
function samenessAsSubform(lone: Site, joined: Site): number {
  if (lone.schema.subforms || !joined.schema.subforms) return 0
  // The header's box is the same over each department, whose facets are not.
  if (!isSamePath(traitsOf(lone).page, traitsOf(joined).page) && !isResultPageOf(lone, joined)) return 0
  return Math.max(...subsitesOf(joined).map((subsite) => samenessOfWholes(lone, subsite)))
}

/**
 * The one rule of identity: 0 if two readings are of different sites, else more the surer it is that they are of one.
 * In doubt they are different, since a twin can be deleted and a replaced site is gone.
 */
export const sameness = (one: Site, other: Site): number =>
  Math.max(samenessOfWholes(one, other), samenessAsSubform(one, other), samenessAsSubform(other, one))

export function sendToDifferentHosts(one: Site, other: Site): boolean {
  const [a, b] = [traitsOf(one).target.host, traitsOf(other).target.host]
  return a !== b && a !== '' && b !== ''
}

/** Readings of one site have one of these in common, so the store is indexed by them. */
export function lookupKeys(site: Site): string[] {
  const { page } = traitsOf(site)
  const hosts = new Set(subsitesOf(site).flatMap((subsite) => traitsOf(subsite).target.host || []))
  return [...hosts, page.host ? [] : `/${page.path.at(-1)}`].flat()
}

/** What a site holds once it is read again. A result page is no reason to give up the address of the search page. */
export function readingToKeep(saved: Site, fresh: Site): Site {
  // An export of the corrected site. Kept as a reading, its corrections could not be taken back.
  if (fresh.schema.dropped || fresh.schema.attributes.some(({ corrected }) => corrected)) return saved
  const [old, { page }] = [traitsOf(saved), traitsOf(fresh)]
  // A file's longer path tells it from its namesakes.
  if (isSamePath(old.page, page)) return old.page.path.length > page.path.length ? { ...fresh, url: saved.url } : fresh
  if (!old.page.host && page.host) return fresh
  // Only the result page has the facets, and it will do for a search that needs no page.
  const [joined, other] = [saved, fresh].filter(({ schema }) => schema.subforms)
  if (joined && !other && traitsOf(joined).replays) return joined
  return leadsTo(page, old.page) && !isResultPageOf(saved, fresh) ? fresh : saved
}

export function isResultPageOf(search: Site, other: Site): boolean {
  const { page, target } = traitsOf(search)
  return isSamePath(target, traitsOf(other).page) && !isSamePath(target, page)
}
