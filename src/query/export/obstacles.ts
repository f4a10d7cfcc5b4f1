import type { Site } from '../../schema/unified-interface.ts'
import { askedIn, sentApart, strayIn } from '../asked.ts'
import type { Plan } from '../plan/plan.ts'
import { requestOf } from '../request/request-of.ts'
import { isWebAddress } from '../site-of.ts'
import { learnedRequest } from '../template/fill-template.ts'
import { isUnsafe } from '../unsafe.ts'
import type { ExportFormat } from './formats.ts'

const TEXTS = {
  'no-search': { en: 'It is not a search form', zh: '这不是搜索表单' },
  unsafe: { en: 'It has no button that is sure to do nothing but search', zh: '它没有确定只用于搜索的按钮' },
  token: {
    en: 'It needs a fresh token, which the Playwright script gets',
    zh: '它需要新的令牌，请使用 Playwright 脚本',
  },
  browser: { en: 'It needs a browser, which the Playwright script drives', zh: '它需要浏览器，请使用 Playwright 脚本' },
}

export const NO_ADDRESS = { en: 'It has no web address', zh: '它没有网址' }

/** Why a site cannot go into an export, if it cannot. */
export function obstacleTo(
  format: ExportFormat,
  { url, schema }: Site,
  { replay, settings }: Pick<Plan, 'replay' | 'settings'> = { replay: schema.submission.replay, settings: {} },
): { en: string; zh: string } | undefined {
  if (schema.kind !== 'search') return TEXTS['no-search']
  const asked = askedIn(schema, settings)
  if (asked.forms.some(isUnsafe)) return TEXTS.unsafe
  if (format === 'tool') return undefined
  const hasAddress = isWebAddress(requestOf(schema, settings)?.url ?? null)
  if (format === 'playwright') return isWebAddress(url) || (replay === 'url' && hasAddress) ? undefined : NO_ADDRESS
  if (typeof learnedRequest(schema, { replay, settings }) === 'object') return undefined
  const stray = replay === 'url' ? undefined : strayIn(asked, settings)
  if (stray) return { en: sentApart(stray), zh: sentApart(stray, 'zh') }
  if (replay === 'token' || replay === 'browser') return TEXTS[replay]
  // With a file: address, curl would print whatever local file the page named.
  return hasAddress ? undefined : NO_ADDRESS
}
