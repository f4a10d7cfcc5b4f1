import { pMapIterable, pMapSkip } from 'p-map'
import { InputError } from '../../schema/input-error.ts'
import { Browsers } from '../browser/browsers.ts'

import { interruption } from '../interruption.ts'
import type { ReadingOptions } from '../options.ts'
import { BatchProgress, type PageOutcome } from '../output/progress.ts'
import { listPages, readList } from './inputs.ts'
import type { Job } from './job.ts'
import { PageReader } from './page-reader.ts'

/** Results keep the order of the inputs. This many may wait behind a slow page, which bounds the memory. */
const MOST_WAITING = 200

export async function addressesOf(inputs: string[], list?: string): Promise<string[]> {
  const addresses = await listPages([...inputs, ...(list ? await readList(list) : [])])
  if (!addresses.length) throw new InputError('Nothing to read. Give files, folders or URLs, or a --list of them.')
  return addresses
}

export async function runBatch<Page extends PageOutcome>(
  addresses: string[],
  options: Omit<ReadingOptions, 'format'> & { format: string },
  job: Job<Page>,
): Promise<void> {
  const { writer } = job
  const browsers = new Browsers(options)
  const reader = new PageReader(browsers, options, job)
  const progress = new BatchProgress(job.finds, options.quiet, addresses.length)
  const interrupted = interruption()
  interrupted.addEventListener('abort', () => browsers.close())

  async function read(address: string) {
    if (interrupted.aborted) return pMapSkip
    const page = await reader.read(address)
    // A page that the interruption cut off did not fail.
    if (interrupted.aborted) return pMapSkip
    progress.count(page, options.format === 'table' && process.stdout.isTTY)
    return page
  }

  async function readAll() {
    const { concurrency } = options
    const pages = pMapIterable(addresses, read, { concurrency, backpressure: concurrency + MOST_WAITING })
    for await (const page of pages) {
      await progress.around(() => writer.add(page))
      if (page.error) process.exitCode ||= 1
    }
  }

  try {
    await writer.during(readAll)
  } finally {
    progress.end(interrupted.aborted)
    await browsers.close()
  }
}
