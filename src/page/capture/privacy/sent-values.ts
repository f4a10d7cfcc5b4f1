import type { Snapshot, SnapshotControl } from '../../../extract/snapshot.ts'
import { isBox, isChoice, isSubmitter } from '../../../schema/control-types.ts'
import { isRoute, type KeepsParameter, type KeptAddress, keptAddress, savedPathOf } from './address.ts'
import { identifies, isConstant, isPersonalName, isTokenName } from './constants.ts'
import { looksRandom } from './looks-random.ts'
import { isQueryName, type VisitorTraces } from './visit.ts'

const ADDRESS = /^(https?:\/\/|\/)|^[^\s=]*\?\S+=|^\w+=\S*&\w+=/
const STAND_IN_BASE = 'http://base.invalid/'

const ADDRESS_CUT = "Part of the page's address was left out, because it may hold a search or a fact about you."

/** A value that is an address, such as a sort option's, with all that is not the site's left out. */
function keptAddressValue(link: string, visit: VisitorTraces): string {
  const address = URL.canParse(link, STAND_IN_BASE) ? new URL(link.replace(/^(?=\w+=)/, '?'), STAND_IN_BASE).href : ''
  const { url } = keptAddress(address, visit, (name, value) => isConstant(name, value, visit))
  return url === address ? link : url.replace(STAND_IN_BASE, '/')
}

/** What an option, a radio or a button sends. A plain code is the programmer's, even if it spells what was typed. */
function keptChoice(value: string, text: string, visit: VisitorTraces): string {
  if (value === text || /^[\w-]*$/.test(value)) return value
  if (ADDRESS.test(value)) return keptAddressValue(value, visit)
  return visit.words.repeats(value) && !visit.words.repeats(text) ? '' : value
}

function withholdFromOptions(control: SnapshotControl, visit: VisitorTraces): void {
  const { options = [] } = control
  // An id differs from one option to the next, and a session does not.
  const stretches = options.at(-1)?.value.match(/[A-Za-z0-9]{16,}/g) ?? []
  const session = stretches.find((stretch) => looksRandom(stretch) && options.at(-2)?.value.includes(stretch))
  for (const option of options) {
    const kept = keptChoice(option.value, option.text, visit)
    const value = session ? kept.replace(session, '') : kept
    if (value !== option.value) control.optionsCut = true
    option.value = value
  }
}

function isSitesValue(
  { type, name, value = '', declaredName, placed }: SnapshotControl,
  visit: VisitorTraces,
): boolean {
  if (isSubmitter(type)) return name === null || !visit.words.repeats(value)
  // A radio's value may look random and be the id of what it offers.
  if (isChoice(type))
    return keptChoice(value, declaredName, visit) === value && !(looksRandom(value) && isTokenName(name ?? ''))
  if (type !== 'hidden' && (placed || !isBox(type))) return true
  const isLink = ADDRESS.test(value) && !isPersonalName(name ?? '') && !isTokenName(name ?? '')
  return isLink ? keptAddressValue(value, visit) === value : isConstant(name ?? '', value, visit)
}

/** Lists by name only each control whose value is not known to be the site's. */
export function withholdValues({ controls }: Snapshot, visit: VisitorTraces): void {
  // What a field's name shows to be a query or a person's may stand elsewhere too, under no such name.
  for (const { type, name, value } of controls) {
    const isTelling =
      type === 'hidden' &&
      name &&
      value &&
      (isQueryName(name) || isPersonalName(name) || (isTokenName(name) && identifies(value)))
    if (isTelling && !ADDRESS.test(value) && !isConstant(name, value, visit)) visit.words.add(value)
  }
  controls.forEach((control) => {
    const { name, value } = control
    withholdFromOptions(control, visit)
    if (value === undefined || isSitesValue(control, visit)) return
    control.value = undefined
    control.token = name !== null
    if (looksRandom(control.htmlId)) control.htmlId = ''
    // Some sites make the name the token.
    if (name && /^[0-9a-f]{16,}$/i.test(name)) control.name = null
  })
}

/** Keeps of each address the way to the form. Call it after `withholdValues`. */
export function withholdAddresses(snapshot: Snapshot, visit: VisitorTraces): void {
  const { controls, owners } = snapshot
  const file = savedPathOf(snapshot.url)
  const hidden = controls.filter(({ type }) => type === 'hidden')
  const constants = new Set(hidden.map(({ name, value }) => `${name}=${value}`))
  const ofAction: KeepsParameter = (name, value) => isConstant(name, value, visit)
  const ofPage: KeepsParameter = (name, value) => constants.has(`${name}=${value}`) || isRoute(name, value, visit)

  // The many forms of a result list share one action.
  const known = new Map<string, KeptAddress>()
  function kept(address: string, keeps: KeepsParameter): KeptAddress {
    const key = `${keeps === ofPage} ${address}`
    const result = known.get(key) ?? keptAddress(address, visit, keeps, file)
    known.set(key, result)
    return result
  }
  function withholdAction(action: string, keeps: KeepsParameter) {
    const { url, pathCut, leftOut } = kept(action, keeps)
    return { action: url, withheld: pathCut ? ('path' as const) : leftOut.length ? ('query' as const) : undefined }
  }

  for (const owner of owners.filter(({ hasAction }) => hasAction)) {
    Object.assign(owner, withholdAction(owner.action, ofAction))
    if (owner.action.includes('?')) for (const pair of new URL(owner.action).searchParams) constants.add(pair.join('='))
  }
  for (const owner of owners) if (!owner.hasAction) Object.assign(owner, withholdAction(owner.action, ofPage))
  for (const { overrides } of controls)
    if (overrides?.action) Object.assign(overrides, withholdAction(overrides.action, ofAction))

  const { url, pathCut, leftOut } = kept(snapshot.url, ofPage)
  snapshot.url = url
  // A form's own fields are asked anew, so the page is the same without them.
  const asked = new Set(controls.flatMap(({ name, placed }) => (placed ? name : [])))
  for (const { name } of hidden) asked.delete(name)
  if (pathCut || leftOut.some((name) => !asked.has(name) && !visit.pageNumbers.includes(name)))
    snapshot.warnings.push(ADDRESS_CUT)
}
