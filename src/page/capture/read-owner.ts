import type { SnapshotControl, SnapshotOwner } from '../../extract/snapshot.ts'
import { addressOf, attributeOf, baseOf, countOf, encodingOf } from './dom.ts'
import type { Scope } from './scopes.ts'
import type { ScriptSigns } from './script-signs.ts'

const methodOf = (given: string): SnapshotOwner['method'] =>
  /^post$/i.test(given) ? 'POST' : /^dialog$/i.test(given) ? 'DIALOG' : 'GET'

function enctypeOf(given: string): SnapshotOwner['enctype'] {
  const type = given.toLowerCase()
  return type === 'multipart/form-data' || type === 'text/plain' ? type : 'application/x-www-form-urlencoded'
}

function encodingNamed(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding
  } catch {
    return undefined
  }
}

function submissionEncoding(form: Element, document: Document): string {
  const labels = attributeOf(form, 'accept-charset')?.match(/[^\s,]+/g)
  const encoding = labels?.map(encodingNamed).find(Boolean) ?? encodingOf(document).toLowerCase()
  return encoding.startsWith('utf-16') || encoding === 'replacement' ? 'utf-8' : encoding
}

/** Resolves addresses as the browser would at the page's own address, when it is shown under another. */
export class Addresses {
  private readonly shown: string
  private last: { action: string; base: string; resolved: string } | undefined
  readonly page: string

  constructor(document: Document, url: string | undefined) {
    this.shown = addressOf(document)
    // A saved page's script may have given it a query.
    const query =
      url !== undefined && !url.includes('?') && /^https?:/.test(this.shown) ? new URL(this.shown).search : ''
    this.page = (url ?? this.shown) + query
  }

  private own(address: string): string {
    if (address === this.shown || address.startsWith('about:')) return this.page
    if (this.page === this.shown || !/^https?:/.test(this.shown) || !URL.canParse(address)) return address
    const [from, to] = [new URL(this.shown), new URL(address)]
    if (from.origin !== to.origin) return address
    const folder = from.pathname.slice(0, from.pathname.lastIndexOf('/') + 1)
    const path = to.pathname.startsWith(folder) ? `./${to.pathname.slice(folder.length)}` : to.pathname
    return new URL(path + to.search, this.page).href
  }

  resolve(action: string, document: Document): string {
    if (!action) return this.own(addressOf(document))
    const base = baseOf(document)
    // The many forms of a result list share one action.
    if (this.last?.action !== action || this.last.base !== base) {
      const own = this.own(base)
      this.last = { action, base, resolved: URL.canParse(action, own) ? new URL(action, own).href : 'about:invalid' }
    }
    return this.last.resolved
  }
}

export function readOwner(form: Element, { document }: Scope, addresses: Addresses, signs: ScriptSigns): SnapshotOwner {
  const action = attributeOf(form, 'action')?.trim() ?? ''
  const scriptAction = /^(javascript:|#$)/i.test(action)
  return {
    name: attributeOf(form, 'name') || null,
    htmlId: attributeOf(form, 'id') ?? '',
    role: attributeOf(form, 'role') ?? '',
    action: addresses.resolve(scriptAction ? '' : action, document),
    hasAction: action !== '' && !scriptAction,
    withheld: undefined,
    method: methodOf(attributeOf(form, 'method') ?? ''),
    enctype: enctypeOf(attributeOf(form, 'enctype') ?? ''),
    encoding: submissionEncoding(form, document),
    links: countOf(form, 'a'),
    scripted: scriptAction || signs.showOn(form, action !== ''),
  }
}

/** What a submit button changes about its form. */
export function readOverrides(
  button: Element,
  { document }: Scope,
  addresses: Addresses,
): SnapshotControl['overrides'] {
  const action = attributeOf(button, 'formaction')
  const method = attributeOf(button, 'formmethod')
  const enctype = attributeOf(button, 'formenctype')
  if ((action ?? method ?? enctype) === null) return undefined
  return {
    ...(action !== null && { action: addresses.resolve(action.trim(), document) }),
    ...(method !== null && { method: methodOf(method) }),
    ...(enctype !== null && { enctype: enctypeOf(enctype) }),
  }
}
