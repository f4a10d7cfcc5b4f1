import { printable } from '../terminal.ts'

const CLEAR_LINE = '\r\x1b[K'
const LOG_INTERVAL_MS = 2000

/** Progress on standard error: one line that is redrawn on a terminal, and a line now and then in a log. */
export class StatusLine {
  #logged = performance.now()
  #line = ''

  constructor(private readonly quiet = false) {}

  show(line: string): void {
    this.#line = line
    if (process.stderr.isTTY) this.#redraw(line)
    else if (!this.quiet && performance.now() - this.#logged > LOG_INTERVAL_MS) {
      this.#logged = performance.now()
      this.say(line)
    }
  }

  /** A line that stays, even when it is quiet. */
  say(line: string): void {
    this.clear()
    process.stderr.write(`${printable(line)}\n`)
  }

  clear(): void {
    this.#redraw('')
  }

  /** Keeps the redrawn line out of the way of results that go to the same terminal. */
  async around(print: () => Promise<void>): Promise<void> {
    this.clear()
    await print()
    this.#redraw(this.#line)
  }

  #redraw(line: string): void {
    if (process.stderr.isTTY && !this.quiet) process.stderr.write(CLEAR_LINE + line)
  }
}
