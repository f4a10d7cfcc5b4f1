import { hashOf } from '../../language/hash.ts'
import type { Site } from '../../schema/unified-interface.ts'

const keys = new WeakMap<Site, string>()

/**
 * Tells a site from the others, in any interface that holds it.
 * The fields count too, because a page's tabs, such as Flights and Hotels, show different forms in one place.
 */
export function siteKeyOf(site: Site): string {
  const { url, form, schema } = site
  const fields = () => schema.controls.flatMap(({ type, name, label }) => (type === 'hidden' ? [] : [name, label]))
  const key = keys.get(site) ?? `${form} ${hashOf(JSON.stringify([schema.action, fields()]))} ${url}`
  keys.set(site, key)
  return key
}
