import type { PageSchema } from '../../schema/page-schema.ts'
import { printable } from '../terminal.ts'
import { counted, shortAddress } from './wording.ts'

const CLEAR_LINE = '\r\x1b[K'
const LOG_INTERVAL_MS = 2000

/** Progress on standard error: one line that is redrawn on a terminal, and a line now and then in a log. */
export class Progress {
  readonly #started = performance.now()
  #logged = this.#started
  #pages = 0
  #searchForms = 0
  #failures = 0

  constructor(
    private readonly quiet = false,
    private readonly total?: number,
  ) {}

  /** Names a failure too, unless the user is about to see it among the results. */
  count({ url, forms, error }: PageSchema, isShown = false): void {
    this.#pages++
    this.#searchForms += forms.filter(({ kind }) => kind === 'search').length
    if (error) {
      this.#failures++
      if (!isShown) this.#say(`error: ${shortAddress(url)}: ${error}`)
    }
    if (process.stderr.isTTY) this.#redraw(this.#status())
    else if (!this.quiet && this.#pages !== this.total && performance.now() - this.#logged > LOG_INTERVAL_MS) {
      this.#logged = performance.now()
      this.#say(this.#status())
    }
  }

  note(line: string): void {
    if (!this.quiet) this.#say(line)
  }

  #say(line: string): void {
    this.#redraw('')
    process.stderr.write(`${printable(line)}\n`)
  }

  /** Keeps the redrawn line out of the way of results that go to the same terminal. */
  async around(print: () => Promise<void>): Promise<void> {
    this.#redraw('')
    await print()
    this.#redraw(this.#status())
  }

  end(interrupted: boolean): void {
    this.#redraw('')
    if (this.quiet || this.total === 1 || !this.#pages) return
    const seconds = ((performance.now() - this.#started) / 1000).toFixed(1)
    this.#say(`${interrupted ? 'Interrupted' : 'Done'} after ${seconds} s: ${this.#status()}`)
  }

  #status(): string {
    const pages = this.total ? `${this.#pages} of ${counted(this.total, 'page')}` : counted(this.#pages, 'page')
    return `${pages}, ${counted(this.#searchForms, 'search form')}${this.#failures ? `, ${this.#failures} failed` : ''}`
  }

  #redraw(line: string): void {
    if (process.stderr.isTTY && !this.quiet) process.stderr.write(CLEAR_LINE + line)
  }
}
