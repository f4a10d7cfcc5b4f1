// How the page bundle's time and memory grow with ten times the fields.
import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { inBrowser } from './in-browser.ts'
import { pageOf } from './inputs.ts'
import { cell, duration, figure, median, type Row, repeated } from './measure.ts'

// The search button counts as one of them.
const SIZES = [200, 2000, 20_000]

/** Milliseconds inside the page, for evaluating the bundle and reading. */
async function read(page: Page, fields: number) {
  const [ms, found] = await page.evaluate<number[]>(`globalThis.startedAt = performance.now();
    ${readFileSync('dist/page.js', 'utf8')};
    globalThis.schema = formlens.extract();
    [performance.now() - startedAt, schema.forms[0]?.attributes.length ?? 0]`)
  if (found !== fields) throw new Error(`${found} of ${fields} fields were read`)
  return ms
}

/** All that a reading allocates on the JavaScript heap, which unlike a peak does not depend on when garbage is collected. */
async function allocatedMegabytes(page: Page, fields: number) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.startSampling', {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await read(page, fields)
  const { profile } = await session.send('HeapProfiler.stopSampling')
  const bytesUnder = ({ selfSize, children }) => children.reduce((sum, child) => sum + bytesUnder(child), selfSize)
  return bytesUnder(profile.head) / 2 ** 20
}

function rowOf(feature: string, values: number[], write: (value: number) => string): Row {
  const step = (to: number) =>
    cell(
      `${write(values[to - 1])} → ${write(values[to])}, ×${figure(values[to] / values[to - 1])}`,
      `${figure(SIZES[to - 1])} → ${figure(SIZES[to])} controls`,
    )
  return [feature, 'Page bundle', step(1), step(2)]
}

export const growth = () =>
  inBrowser(async (onFreshPage) => {
    const [times, memory] = [[], []]
    for (const fields of SIZES.map((controls) => controls - 1)) {
      times.push(median(await repeated(3, () => onFreshPage(pageOf(fields), (page) => read(page, fields)))))
      memory.push(await onFreshPage(pageOf(fields), (page) => allocatedMegabytes(page, fields)))
    }
    return [rowOf('Reading time', times, duration), rowOf('Memory allocated', memory, (mb) => `${figure(mb)} MB`)]
  })
