import { InputError } from '../../schema/input-error.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { searchesOf } from '../../schema/searches.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { siteOf } from '../site-of.ts'
import { askablesOf } from './askables.ts'
import { listing } from './listing.ts'
import { looseKey, nameFinder } from './names.ts'
import { type Assignments, namesBeyond } from './read-assignments.ts'

/** The search form that values are meant for: the first that knows their labels. Without values, the main one. */
export function siteFor(page: PageSchema, values: Assignments): Site {
  const positions = searchesOf(page.forms).map(({ position }) => position)
  if (positions.length < 2 || Object.keys(values).length === 0) return siteOf(page)
  // An object may be a call of the exported tool, which is the main search's.
  const searches = (Array.isArray(values) ? positions.toSorted((a, b) => a - b) : positions).map((position) => {
    const site = siteOf(page, position)
    const askables = askablesOf(site)
    const labels = askables.flatMap(({ label, fields, minor }) => (minor ? [] : [label, ...fields]))
    return { site, labels, keys: new Set(labels.map(looseKey)), find: nameFinder(askables) }
  })
  // A label that a form shows outweighs another form's concept or control name.
  const found =
    searches.find(({ keys }) => !namesBeyond(values, (name) => keys.has(looseKey(name))).length) ??
    searches.find(({ find }) => !namesBeyond(values, (name) => find(name).length > 0).length)
  if (found) return found.site
  const offers = searches.map(({ site, labels }) => `Form ${site.form} has ${listing(labels)}.`)
  throw new InputError(`No one search form of the page knows all these labels. ${offers.join(' ')}`)
}

/** The names among the values that no search form of the page knows. */
export function unknownNames(page: PageSchema, values: Assignments): string[] {
  const find = nameFinder(searchesOf(page.forms).flatMap(({ position }) => askablesOf(siteOf(page, position))))
  return namesBeyond(values, (name) => find(name).length > 0)
}
