import { hashOf } from '../../language/packed-table.ts'
import type { Site } from '../../schema/unified-interface.ts'

export const RUN_KEY_PREFIX = 'search '

const keys = new WeakMap<Site, string>()

/**
 * Each site has a record of its own, so that sites that run side by side overwrite nothing.
 * The fields count too, because a page's tabs, such as Flights and Hotels, show different forms in one place.
 */
export function runKeyOf(site: Site): string {
  const { url, form, schema } = site
  const fields = () => schema.controls.flatMap(({ type, name, label }) => (type === 'hidden' ? [] : [name, label]))
  const key = keys.get(site) ?? `${RUN_KEY_PREFIX}${form} ${hashOf(JSON.stringify([schema.action, fields()]))} ${url}`
  keys.set(site, key)
  return key
}
