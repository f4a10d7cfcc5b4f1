import type { PageSchema } from '../../schema/page-schema.ts'
import { StatusLine } from './status-line.ts'
import { counted, shortAddress } from './wording.ts'

export interface PageOutcome {
  url: string
  error?: string
}

/** What is counted in the pages. */
export interface Finds<Page> {
  noun: string
  countIn(page: Page): number
}

export const SEARCH_FORMS: Finds<PageSchema> = {
  noun: 'search form',
  countIn: ({ forms }) => forms.filter(({ kind }) => kind === 'search').length,
}

/** How far a batch of pages has come. */
export class BatchProgress<Page extends PageOutcome> {
  readonly #line: StatusLine
  readonly #started = performance.now()
  #pages = 0
  #found = 0
  #failures = 0

  constructor(
    private readonly finds: Finds<Page>,
    private readonly quiet = false,
    private readonly total?: number,
  ) {
    this.#line = new StatusLine(quiet)
  }

  /** Names a failure too, unless the user is about to see it among the results. */
  count(page: Page, isShown = false): void {
    const { url, error } = page
    this.#pages++
    this.#found += this.finds.countIn(page)
    if (error) {
      this.#failures++
      if (!isShown) this.#line.say(`error: ${shortAddress(url)}: ${error}`)
    }
    if (this.#pages !== this.total) this.#line.show(this.#status())
  }

  note(line: string): void {
    if (!this.quiet) this.#line.say(line)
  }

  around(print: () => Promise<void>): Promise<void> {
    return this.#line.around(print)
  }

  end(interrupted: boolean): void {
    this.#line.clear()
    if (this.quiet || this.total === 1 || !this.#pages) return
    const seconds = ((performance.now() - this.#started) / 1000).toFixed(1)
    this.#line.say(`${interrupted ? 'Interrupted' : 'Done'} after ${seconds} s: ${this.#status()}`)
  }

  #status(): string {
    const pages = this.total ? `${this.#pages} of ${counted(this.total, 'page')}` : counted(this.#pages, 'page')
    return `${pages}, ${counted(this.#found, this.finds.noun)}${this.#failures ? `, ${this.#failures} failed` : ''}`
  }
}
