import { defineMessages, language } from '../shared/i18n.ts'
import { inChinese } from './in-chinese.ts'

const CAUSES: Record<string, string> = defineMessages({
  en: {
    QuotaExceededError:
      'There is no room left for the library, so nothing was changed. Free some disk space or delete some sites, then try again.',
    VersionError: 'The library was written by a newer Formlens and has been left as it is. Update Formlens to open it.',
    NotFoundError: 'It has been deleted or moved in the meantime, so nothing was changed.',
  },
  zh_CN: {
    QuotaExceededError: '存储空间已满，未作任何更改。请释放磁盘空间或删除一些网站后重试。',
    VersionError: '网站库由更新版本的 Formlens 写入，已保持原样。请更新 Formlens 后再打开。',
    NotFoundError: '它已被删除或移动，未作任何更改。',
  },
})

const translated = (cause: string) => (language === 'zh' ? inChinese(cause) : cause)

/** A sentence for a failure of the library or of the work on it. */
export const explain = (error: unknown): string =>
  error instanceof Error ? (CAUSES[error.name] ?? translated(error.message)) : String(error)
