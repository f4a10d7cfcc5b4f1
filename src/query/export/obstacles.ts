import type { Site } from '../../schema/unified-interface.ts'
import type { Plan } from '../plan/plan.ts'
import { isWebAddress } from '../site-of.ts'
import { isUnsafe } from '../unsafe.ts'
import type { ExportFormat } from './formats.ts'

export const OBSTACLE_TEXTS = {
  'no-search': { en: 'It is not a search form', zh: '这不是搜索表单' },
  unsafe: { en: 'It has no button that is sure to do nothing but search', zh: '它没有确定只用于搜索的按钮' },
  token: {
    en: 'It needs a fresh token, which the Playwright script gets',
    zh: '它需要新的令牌，请使用 Playwright 脚本',
  },
  browser: { en: 'It needs a browser, which the Playwright script drives', zh: '它需要浏览器，请使用 Playwright 脚本' },
  'no-address': { en: 'It has no web address', zh: '它没有网址' },
}

/** Why a site cannot go into an export, if it cannot. */
export function obstacleTo(
  format: ExportFormat,
  { url, schema }: Site,
  replay: Plan['replay'] = schema.submission.replay,
): keyof typeof OBSTACLE_TEXTS | undefined {
  if (schema.kind !== 'search') return 'no-search'
  if (isUnsafe(schema)) return 'unsafe'
  if (format === 'playwright') return isWebAddress(url) || url.startsWith('file:') ? undefined : 'no-address'
  if (format === 'tool') return undefined
  if (replay === 'token' || replay === 'browser') return replay
  // With a file: address, curl would print whatever local file the page named.
  return isWebAddress(schema.action) ? undefined : 'no-address'
}
