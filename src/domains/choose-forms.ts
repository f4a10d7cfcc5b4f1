import type { PageSchema } from '../schema/page-schema.ts'
import { sitesAmong } from '../schema/searches.ts'
import type { Site } from '../schema/unified-interface.ts'

export interface FormChoice {
  /** Takes every search form for this domain. Without it, the forms of the commonest domain are taken. */
  domain?: string | null | undefined
  /** Chooses the forms instead, by their page and position. */
  forms?: ((page: PageSchema, form: number) => boolean) | undefined
}

/** Counts pages, not forms, and one with a known domain not also for its other searches. */
function commonestDomain(pages: readonly Site[][]): string | null {
  const counts = new Map<string | null, number>()
  for (const sites of pages.filter((sites) => sites.length)) {
    const known = new Set(sites.flatMap((site) => site.schema.domain ?? []))
    for (const domain of known.size ? known : [null]) counts.set(domain, (counts.get(domain) ?? 0) + 1)
  }
  const ranked = [...counts].sort(
    ([a, countA], [b, countB]) => countB - countA || Number(a === null) - Number(b === null),
  )
  return ranked[0]?.[0] ?? null
}

export function chooseForms(
  pages: readonly PageSchema[],
  choice: FormChoice,
): { domain: string | null; sites: Site[] } {
  // A page that was read twice is one site: its last reading, in the place of its first.
  const distinct = new Map(pages.flatMap((page) => (page.forms.length ? [[page.url, page] as const] : [])))
  const byPage = [...distinct.values()].map((page) => {
    const { url, title, language, forms } = page
    const chosen = choice.forms
      ? forms.flatMap((search, position) => (choice.forms?.(page, position) ? { position, search } : []))
      : sitesAmong(forms)
    return chosen.map(
      ({ position, search }): Site => ({ url, title, ...(language && { language }), form: position, schema: search }),
    )
  })
  const domain = choice.domain ?? commonestDomain(byPage)
  const everyForm = choice.domain || choice.forms
  return { domain, sites: byPage.flat().filter((site) => everyForm || site.schema.domain === domain) }
}
