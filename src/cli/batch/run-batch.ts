import { pMapIterable, pMapSkip } from 'p-map'
import { InputError } from '../../schema/input-error.ts'
import { Browsers } from '../browser/browsers.ts'
import { makeFolder } from '../files.ts'
import { interruption } from '../interruption.ts'
import type { ReadingOptions } from '../options.ts'
import { Progress } from '../output/progress.ts'
import { SchemaWriter } from '../output/schema-writer.ts'
import { listPages, readList } from './inputs.ts'
import { PageReader } from './page-reader.ts'

export interface BatchOptions extends ReadingOptions {
  list?: string
  screenshot?: string
  all?: boolean
}

/** Results keep the order of the inputs. This many may wait behind a slow page, which bounds the memory. */
const MOST_WAITING = 200

export async function runBatch(inputs: string[], options: BatchOptions): Promise<void> {
  const addresses = await listPages([...inputs, ...(options.list ? await readList(options.list) : [])])
  if (!addresses.length) throw new InputError('Nothing to read. Give files, folders or URLs, or a --list of them.')

  if (options.screenshot) await makeFolder(options.screenshot)

  const browsers = new Browsers(options)
  const reader = new PageReader(browsers, options)
  const writer = new SchemaWriter(options.format, options.all)
  const progress = new Progress(options.quiet, addresses.length)
  const interrupted = interruption()
  interrupted.addEventListener('abort', () => browsers.close())

  async function read(address: string) {
    if (interrupted.aborted) return pMapSkip
    const schema = await reader.read(address)
    // A page that the interruption cut off did not fail.
    if (interrupted.aborted) return pMapSkip
    progress.count(schema, options.format === 'table' && process.stdout.isTTY)
    return schema
  }

  async function readAll() {
    const { concurrency } = options
    const schemas = pMapIterable(addresses, read, { concurrency, backpressure: concurrency + MOST_WAITING })
    for await (const schema of schemas) {
      await progress.around(() => writer.add(schema))
      if (schema.error) process.exitCode ||= 1
    }
  }

  try {
    await writer.during(readAll)
  } finally {
    progress.end(interrupted.aborted)
    await browsers.close()
  }
}
