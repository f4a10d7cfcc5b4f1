import { createHash } from 'node:crypto'
import { unescape as percentDecode } from 'node:querystring'
import { VIEWPORT } from '../../page/viewport.ts'
import { bundle } from '../browser/bundles.ts'
import { evaluateIsolated } from '../browser/evaluate.ts'
import type { DocumentOptions } from '../browser/read-document.ts'
import type { IsolatedPage } from '../browser/tab.ts'

/** An endless result list would otherwise make a picture of gigabytes. */
const LARGEST = { width: 2 * VIEWPORT.width, height: 10 * VIEWPORT.height }

/** A file name that tells which page it shows, and is the same on every run. Two pages never share one. */
export function screenshotName(url: URL): string {
  const lastStep = percentDecode(url.pathname.split('/').findLast(Boolean) ?? '').replace(/;.*|\.\w+$/g, '')
  const words = `${url.hostname} ${lastStep}`.match(/[\p{L}\p{N}]+/gu) ?? []
  const hash = createHash('sha256').update(url.href).digest('hex').slice(0, 8)
  return `${[...words.join('-')].slice(0, 50).join('') || 'page'}-${hash}.png`
}

export async function saveScreenshot(
  { page, watch }: IsolatedPage,
  options: DocumentOptions,
  path: string,
): Promise<void> {
  await evaluateIsolated(watch.session, `${bundle('highlight')};\nformlensHighlight(${JSON.stringify(options)})`)
  await page.screenshot({ path, fullPage: true, clip: { x: 0, y: 0, ...LARGEST }, caret: 'initial', timeout: 0 })
}
