import { join } from 'node:path'
import type { PageSchema } from '../../schema/page-schema.ts'
import { gist } from '../browser/browsers.ts'
import { readWhenDrawn } from '../browser/read-when-drawn.ts'
import { makeFolder, systemCause } from '../files.ts'
import type { ReadingOptions } from '../options.ts'
import { PageWriter } from '../output/page-writer.ts'
import { SEARCH_FORMS } from '../output/progress.ts'
import { schemaTable } from '../output/schema-table.ts'
import { saveScreenshot, screenshotName } from '../screenshot/save-screenshot.ts'
import { failedSchema } from './failed-schema.ts'
import { addressesOf, runBatch } from './run-batch.ts'

export interface ExtractCommandOptions extends ReadingOptions {
  list?: string
  screenshot?: string
  all?: boolean
}

export async function runExtract(inputs: string[], options: ExtractCommandOptions): Promise<void> {
  const { method, screenshot, format, all = false } = options
  const addresses = await addressesOf(inputs, options.list)
  if (screenshot) await makeFolder(screenshot)

  await runBatch<PageSchema>(addresses, options, {
    async read(tab, load, input, saved) {
      const url = saved?.address
      const schema = await readWhenDrawn(tab, load, options, url)
      if (screenshot) {
        await saveScreenshot(tab, { method, url }, join(screenshot, screenshotName(input))).catch((error) => {
          schema.error = `The screenshot was not saved: ${systemCause(error) ?? gist(error)}`
        })
      }
      schema.warnings.push(...(saved?.warnings ?? []))
      return schema
    },
    failed: failedSchema,
    formsOf: ({ forms }) => forms,
    finds: SEARCH_FORMS,
    writer: new PageWriter(format, (schema) => schemaTable(schema, all)),
  })
}
