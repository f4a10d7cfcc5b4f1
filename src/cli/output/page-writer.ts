import type { OutputFormat } from '../options.ts'
import { toJson, write } from '../terminal.ts'

export interface PageSink<Page> {
  add(page: Page): Promise<void>
  /** Does the work that adds the pages. What it has added is valid output even if it fails. */
  during(work: () => Promise<void>): Promise<void>
}

/** Streams what was read to standard output, each page in one write, so that a run that is cut off leaves whole ones. */
export class PageWriter<Page> implements PageSink<Page> {
  #isFirst = true

  constructor(
    private readonly format: OutputFormat,
    private readonly tableOf: (page: Page) => string,
  ) {}

  add(page: Page): Promise<void> {
    const text = this.#render(page)
    this.#isFirst = false
    return write(text)
  }

  async during(work: () => Promise<void>): Promise<void> {
    try {
      await work()
      if (this.format === 'json' && this.#isFirst) await write('[]\n')
    } finally {
      if (this.format === 'json' && !this.#isFirst) await write('\n]\n')
    }
  }

  #render(page: Page): string {
    if (this.format === 'jsonl') return `${toJson(page)}\n`
    if (this.format === 'json') return `${this.#isFirst ? '[' : ','}\n${toJson(page, 2).replace(/^/gm, '  ')}`
    return `${this.#isFirst ? '' : '\n'}${this.tableOf(page)}\n`
  }
}
