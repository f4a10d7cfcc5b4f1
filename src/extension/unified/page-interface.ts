import { domainOf } from '../../corrections/saved-site.ts'
import { siteOf } from '../../query/site-of.ts'
import { InputError } from '../../schema/input-error.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { Form, PageSchema } from '../../schema/page-schema.ts'
import { searchAt } from '../../schema/searches.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { shippedInterface } from '../../unify/shipped-interface.ts'
import { unify } from '../../unify/unify.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import { findSaved, savedDomains, sitesOfDomain } from '../library/read.ts'
import { withReading } from '../library/save.ts'
import { ownDomainRecogniser } from './own-domains.ts'
import { userLexicon } from './user-lexicon.ts'

export interface PageInterface {
  domain: string | null
  /** Over the domain's saved sites and this page. */
  unified: UnifiedInterface
  /** This page's position in `unified.sites`. */
  site: number
  isSaved: boolean
  /** What the user has called it. */
  name: string | undefined
  /** How many sites the library has in this domain. */
  savedSites: number
  /** All the domains in the library. */
  domains: string[]
}

/** How a form that is open in a tab stands to the library. */
export async function pageInterface(
  page: PageSchema,
  position: number,
  chosen?: string | null,
): Promise<PageInterface> {
  const form = page.forms[position] && searchAt(page.forms, position)
  if (!form) throw new InputError(`the page has no form ${position}`)
  const saved = (await findSaved(page)).get(position)
  const domain = chosen === undefined ? await likelyDomain(form, page.title, saved) : chosen
  const library = domain === null ? [] : await sitesOfDomain(domain)

  const live = { ...withReading(saved, { page, form: position, domain }, 0), reading: siteOf(page, position) }
  const at = library.findIndex(({ id }) => id === live.id)
  const sites = at < 0 ? [...library, live] : library.with(at, live)
  const isAlone = sites.length === 1
  const unified = unifySites(sites, domain, isAlone ? undefined : await userLexicon())
  return {
    domain,
    unified: isAlone ? withShippedAttributes(unified) : unified,
    site: sites.indexOf(live),
    isSaved: saved !== undefined && domainOf(saved) === domain,
    name: saved?.corrections.name,
    savedSites: library.length,
    domains: await savedDomains(),
  }
}

/** Loads and indexes the words that `pageInterface` will need, at a cost that does not grow with the library. */
export async function prepareToUnify(page: PageSchema): Promise<void> {
  unify([page], { lexicon: (await savedDomains()).length > 0 ? await userLexicon() : undefined })
}

export async function likelyDomain(
  form: Form,
  pageTitle: string,
  saved: SavedSite | undefined,
): Promise<string | null> {
  if (saved?.corrections.domain !== undefined) return saved.corrections.domain
  return saved?.reading.schema.domain ?? (await ownDomainRecogniser())(form, pageTitle) ?? form.domain
}

/** The shipped domain's interface, with a lone page's attributes in the places of those that it has. */
function withShippedAttributes(unified: UnifiedInterface): UnifiedInterface {
  const shipped = unified.domain === null ? null : shippedInterface(unified.domain)
  const byKey = new Map(shipped?.attributes.map((attribute) => [attribute.key, { ...attribute, coverage: 0 }]))
  for (const attribute of unified.attributes) byKey.set(attribute.key, attribute)
  return { ...unified, attributes: [...byKey.values()] }
}
