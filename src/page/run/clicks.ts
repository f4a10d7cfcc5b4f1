import { optionKey } from '../../query/option-key.ts'
import { composeAddresses } from '../../query/request/compose.ts'
import { carries } from '../../query/traces.ts'
import { all, attributeOf, closest, textOf } from '../capture/dom.ts'
import type { Along, LinkChoice } from './protocol.ts'

/** Makes what would open a new window open in this one. A frame of the page stays a target. */
export function keepInTab(documents: Document[]): void {
  const staying = new Set(['_self', '_parent', '_top', ...documents.map(({ defaultView }) => defaultView?.name)])
  const retarget = (element: Element | null, name: string) => {
    const target = element && attributeOf(element, name)
    if (target && !staying.has(target)) Element.prototype.setAttribute.call(element, name, '_self')
  }
  for (const page of documents) {
    for (const element of all(page, 'form[target],base[target]')) retarget(element, 'target')
    for (const element of all(page, '[formtarget]')) retarget(element, 'formtarget')
    // A script may make a link only to click it.
    page.addEventListener('click', ({ target }) => retarget(closest(target as Element, 'a'), 'target'), true)
  }
}

/** Today's link for a filter's option. Unlike the saved address, it keeps the search that the page shows. */
export function findLink(documents: Document[], { text, url, traces }: LinkChoice): HTMLElement | undefined {
  const key = optionKey(text)
  const { hostname, pathname } = new URL(url)
  const links = (documents.flatMap((page) => all(page, 'a[href]')) as HTMLAnchorElement[]).filter(
    (link) =>
      link.hostname === hostname &&
      (traces.length ? traces.every((trace) => carries({ url: link.href }, trace)) : link.pathname === pathname),
  )
  const namesOf = (link: Element) =>
    [textOf(link), attributeOf(link, 'title'), attributeOf(link, 'aria-label')].map((name) => optionKey(name ?? ''))
  return (
    links.find((link) => namesOf(link).includes(key)) ??
    links.find((link) => traces.length && namesOf(link).some((name) => name.includes(key)))
  )
}

/** Adds the links' parameters to the address that the form is about to open, which spares a page for each link. */
export function takeAlong({ sets, links }: Along, signal: AbortSignal): void {
  function redirect(event: NavigateEvent): void {
    const { formData, destination, cancelable } = event
    const isPlain = cancelable && !formData && !destination.sameDocument
    const url = isPlain && composeAddresses([{ url: destination.url, sets }, ...links])
    if (!url) return
    event.preventDefault()
    location.assign(url)
  }
  navigation.addEventListener('navigate', redirect, { once: true, signal })
}
