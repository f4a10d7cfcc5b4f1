import { recordsCsv } from '../../merge/records-csv.ts'
import type { ResultPage } from '../../schema/results.ts'
import { failedSchema } from '../batch/failed-schema.ts'
import { addressesOf, runBatch } from '../batch/run-batch.ts'
import { bundle } from '../browser/bundles.ts'
import { callBundle } from '../browser/read-document.ts'
import { refuseErrorPage, untilDrawn } from '../browser/read-when-drawn.ts'
import { refuseSignInPage } from '../browser/sign-in.ts'
import { secretsOf } from '../browser/tab.ts'
import type { OutputFormat, ReadingOptions } from '../options.ts'
import { type PageSink, PageWriter } from '../output/page-writer.ts'
import { write } from '../terminal.ts'
import { resultTable } from './result-table.ts'

export interface ResultsCommandOptions extends Omit<ReadingOptions, 'format' | 'rehearsal'> {
  format: OutputFormat | 'csv'
  list?: string
}

/** One table for all pages. Its columns are known only at the end. */
function csvWriter(): PageSink<ResultPage> {
  const pages: ResultPage[] = []
  const rows = () => pages.flatMap(({ url, records }) => records.map((record) => ({ ...record, page: url })))
  return {
    add: async (page) => void pages.push(page),
    during: (work) => work().finally(() => write(recordsCsv(rows(), { page: ({ page }) => page }))),
  }
}

export async function runResults(inputs: string[], options: ResultsCommandOptions): Promise<void> {
  const settings = { ...options, rehearsal: false }
  await runBatch<ResultPage>(await addressesOf(inputs, options.list), settings, {
    async read(tab, load, input, saved) {
      await untilDrawn(tab, load, settings)
      const call = `formlensResults.read(${JSON.stringify({ url: saved?.address })})`
      const page = await callBundle<ResultPage>(tab.watch.session, bundle('results'), call)
      refuseErrorPage(tab)
      if (!saved && !page.records.length && page.total === null) await refuseSignInPage(tab, input.href, true)
      return (await secretsOf(tab)).cutFrom(page)
    },
    failed(address, cause) {
      const { formatVersion, url, error } = failedSchema(address, cause)
      return { formatVersion, url, records: [], total: null, next: null, error }
    },
    formsOf: () => [],
    finds: { noun: 'record', countIn: ({ records }) => records.length },
    writer: options.format === 'csv' ? csvWriter() : new PageWriter(options.format, resultTable),
  })
}
