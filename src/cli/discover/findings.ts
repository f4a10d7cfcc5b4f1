import type { Form, PageSchema } from '../../schema/page-schema.ts'
import { marksOf } from './form-marks.ts'
import type { JournalEntry } from './journal.ts'
import type { CrawlLink } from './links.ts'

/** Every facet and page of a result list looks like search too. Only this many links to one path go first. */
const PROMOTIONS_PER_PATH = 3

/** What a crawl knows so far, in this run and those before it. */
export class CrawlState {
  readonly #visited: Set<string>
  readonly #marks: Set<string>
  readonly #links: Map<string, CrawlLink>
  readonly #promotions = new Map<string, number>()

  constructor(
    earlier: JournalEntry[],
    private readonly domain?: string,
  ) {
    this.#visited = new Set(earlier.map(({ visited }) => visited))
    this.#marks = new Set(earlier.flatMap(({ marks }) => marks))
    this.#links = new Map(earlier.flatMap(({ links }) => links.map((link) => [link.url, link] as const)))
  }

  wasVisited = (url: string) => this.#visited.has(url)

  /** The links that earlier runs found and did not reach. */
  leftOver = () => [...this.#links.values()].filter(({ url }) => !this.wasVisited(url))

  newLinks(links: CrawlLink[]): CrawlLink[] {
    return links
      .filter(({ url }) => !this.#links.has(url) && !this.wasVisited(url))
      .map((found) => {
        const link = { ...found, looksLikeSearch: found.looksLikeSearch && this.#promotes(found.url) }
        this.#links.set(link.url, link)
        return link
      })
  }

  isNew(form: Form, page: PageSchema): boolean {
    return (!this.domain || form.domain === this.domain) && !marksOf(form, page).some((mark) => this.#marks.has(mark))
  }

  /** The page without the search forms that were seen before or are of another domain. */
  newForms(page: PageSchema): { schema: PageSchema; marks: string[] } {
    const marks: string[] = []
    const forms = page.forms.filter((form) => {
      if (form.kind !== 'search') return true
      if (!this.isNew(form, page)) return false
      const own = marksOf(form, page)
      for (const mark of own) this.#marks.add(mark)
      return marks.push(...own)
    })
    return { schema: { ...page, forms }, marks }
  }

  #promotes(url: string): boolean {
    const path = url.replace(/[?;#].*/, '').replace(/\d+/g, '0')
    const count = (this.#promotions.get(path) ?? 0) + 1
    this.#promotions.set(path, count)
    return count <= PROMOTIONS_PER_PATH
  }
}
