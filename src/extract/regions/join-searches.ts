import { isButton, isTextBox } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { mergeForms } from '../../schema/subforms.ts'
import { distance, type Rect } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Region } from './find-regions.ts'

/** A form with its place on the page. */
export interface PlacedForm {
  form: Form
  /** Absent for filters without a native control. */
  region?: Region
  rect: Rect
  frame: number
  /** By attribute, the positions in the snapshot of its labels. */
  labels: number[][]
}

/** What tells whether two forms drive the same results. */
interface Traits {
  placed: PlacedForm
  /** Where it sends to, without the query. One without an address acts on its own page. */
  address: string
  asked: Set<string>
  hidden: Set<string>
  /** It takes words to look for, and is no panel of facets with a box among them. */
  hasBox: boolean
  ticks: number
  /** Its button says that it starts a search. */
  starts: boolean
  /** Its button says that it narrows one. */
  narrows: boolean
  /** It orders or narrows the results of its own page. */
  follows: boolean
}

/** A list of results may hold a form in each row. */
const MOST_SEARCHES = 40
const TICKS_OF_PANEL = 4

const withoutQuery = (address: string): string => address.replace(/\/?([?#].*)?$/s, '')

function traitsOf(placed: PlacedForm, page: PageIndex): Traits {
  const { action, controls, attributes, submission } = placed.form
  const conditions = attributes.filter(({ role }) => role === 'condition')
  const worded = new Set(conditions.flatMap(({ type, controls }) => (type === 'text' ? controls : [])))
  const names = (wanted: (type: string) => boolean) =>
    new Set(controls.flatMap(({ name, type }) => (name && wanted(type) ? name : [])))
  const caption = page.phrase(controls.find(({ id }) => id === submission.submitter)?.label ?? '')
  const target = (!placed.region && controls[0]?.options?.find(({ url }) => url)?.url) || action
  const address = withoutQuery(target && /^(https?|file):/.test(target) ? target : page.snapshot.url)
  const staysHere = address === withoutQuery(page.snapshot.url)
  const starts = caption.has('search') && !caption.has('narrow')
  const ticks = controls.filter(({ type }) => type === 'checkbox' || type === 'listbox').length
  const boxes = controls.filter(({ id, type, readonly }) => worded.has(id) && isTextBox(type) && !readonly).length
  return {
    placed,
    address,
    asked: names((type) => type !== 'hidden' && !isButton(type)),
    hidden: names((type) => type === 'hidden'),
    hasBox: boxes > 0 && (starts || ticks < TICKS_OF_PANEL * boxes),
    ticks,
    starts,
    narrows: caption.has('narrow'),
    follows: !placed.region || conditions.length === 0 || caption.has('narrow') || (staysHere && !starts),
  }
}

/** Facets pass the query on in a hidden field. */
const passesOn = ({ hidden, asked }: Traits, host: Traits): boolean =>
  [...hidden].some((name) => host.asked.has(name) && !asked.has(name))

/** How surely `host` is the search that `other` narrows or orders; 0 if it is not. */
function bond(host: Traits, other: Traits): number {
  const repeated = [...other.asked].filter((name) => host.asked.has(name)).length
  const isCopy = other.placed.region && repeated > 0 && repeated === other.asked.size
  if (host.placed.frame !== other.placed.frame || isCopy) return 0
  const carries = passesOn(other, host)
  const sameAddress = host.address === other.address
  const { attributes, siteWide } = host.placed.form
  // Menus with a search button of their own are an advanced search, unless they only lack the box beside them.
  const completes = host.hasBox && attributes.length === 1 && (other.ticks > 1 || !siteWide)
  const belongs = other.hasBox
    ? sameAddress && (carries || other.narrows)
    : other.follows || (sameAddress && (carries || !other.starts || completes))
  return belongs ? 1 + 2 * Number(carries) + 2 * Number(sameAddress) + Number(!siteWide) : 0
}

/** A sort menu, a list of links, and loose facets beside a lone box are no interface by themselves. */
function isFragment({ form, region }: PlacedForm, lead: Form): boolean {
  const isLoose = form.action === null && form.submission.submitter === null
  return (
    !region || form.attributes.every(({ role }) => role !== 'condition') || (isLoose && lead.attributes.length === 1)
  )
}

function merged(lead: PlacedForm, members: PlacedForm[]): PlacedForm {
  const forms = members.map(({ form }) => form)
  let blocks = 0
  for (const { controls, attributes } of forms) {
    const places = [...controls, ...attributes.map(({ position }) => position)]
    const most = places.reduce((most, { block }) => Math.max(most, block), 0)
    for (const place of new Set(places)) if (place.block > 0) place.block += blocks
    blocks += most
  }
  return { ...lead, form: mergeForms(lead.form, forms), labels: members.flatMap(({ labels }) => labels) }
}

/** Ties each search to the facets and menus that drive its results. Fragments become part of its form, and the others join it. */
export function joinSearches(all: PlacedForm[], page: PageIndex): PlacedForm[] {
  const searches = all.filter((one) => one.form.kind === 'search' && !one.form.submission.blocked)
  if (searches.length < 2) return all
  const leads = ({ hasBox, follows, placed }: Traits) => (hasBox ? 3 : !follows ? 2 : placed.region ? 1 : 0)
  const size = ({ placed }: Traits) => placed.form.attributes.length
  const traits = searches
    .filter(({ region }, at) => at < MOST_SEARCHES || !region)
    .map((placed) => traitsOf(placed, page))
  const hosts: Traits[] = []
  const leadOf = new Map<PlacedForm, PlacedForm>()
  const carries = (one: Traits) => Number(traits.some((host) => host !== one && passesOn(one, host)))
  for (const other of traits.toSorted((a, b) => leads(b) - leads(a) || carries(a) - carries(b) || size(b) - size(a))) {
    const [best] = hosts
      .map((host) => ({ host, bond: bond(host, other), away: distance(host.placed.rect, other.placed.rect) }))
      .sort((a, b) => b.bond - a.bond || a.away - b.away)
    if (best?.bond) {
      const lead = best.host.placed
      if (isFragment(other.placed, lead.form)) leadOf.set(other.placed, lead)
      else other.placed.form.joins = lead.form.controls[0]?.id
      // A second copy of a menu, under the results, stays out.
      for (const name of other.asked) best.host.asked.add(name)
    } else hosts.push(other)
  }
  const members = new Map<PlacedForm, PlacedForm[]>()
  for (const one of all) {
    const lead = leadOf.get(one) ?? one
    if (!members.get(lead)?.push(one)) members.set(lead, [one])
  }
  return Array.from(members, ([lead, forms]) => (forms.length > 1 ? merged(lead, forms) : lead))
}
