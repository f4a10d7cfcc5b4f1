import type { PageSchema } from '../../schema/page-schema.ts'
import type { OutputFormat } from '../options.ts'
import { toJson, write } from '../terminal.ts'
import { schemaTable } from './schema-table.ts'

/** Streams schemas to standard output, each in one write, so that a run that is cut off leaves whole records. */
export class SchemaWriter {
  #isFirst = true

  constructor(
    private readonly format: OutputFormat,
    private readonly allKinds = false,
  ) {}

  add(schema: PageSchema): Promise<void> {
    const text = this.#render(schema)
    this.#isFirst = false
    return write(text)
  }

  /** Does the work that adds the schemas. What it has added is valid JSON even if it fails. */
  async during(work: () => Promise<void>): Promise<void> {
    try {
      await work()
      if (this.format === 'json' && this.#isFirst) await write('[]\n')
    } finally {
      if (this.format === 'json' && !this.#isFirst) await write('\n]\n')
    }
  }

  #render(schema: PageSchema): string {
    if (this.format === 'jsonl') return `${toJson(schema)}\n`
    if (this.format === 'json') return `${this.#isFirst ? '[' : ','}\n${toJson(schema, 2).replace(/^/gm, '  ')}`
    return `${this.#isFirst ? '' : '\n'}${schemaTable(schema, this.allKinds)}\n`
  }
}
