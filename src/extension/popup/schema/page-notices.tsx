import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { t } from '../messages.ts'
import { askForAccess } from '../page/frame-access.ts'
import type { ReadPage } from '../page/page-session.ts'

/** What the reading lacks. Each frame's site is allowed on its own, so that a search widget does not bring the advertisers with it. */
export function PageNotices({ page: { loading, askable, closedFrames, otherWarnings } }: { page: ReadPage }) {
  return (
    <>
      {loading && <Notice>{t.stillLoading}</Notice>}
      {otherWarnings.map((warning) => (
        <Notice key={warning} tone="warning">
          <span lang="en">{warning}</span>
        </Notice>
      ))}
      {askable.map((origin) => {
        const { host } = new URL(origin)
        const allow = (
          <Button label={t.allowSite(host)} onClick={() => askForAccess(origin)}>
            {t.allow}
          </Button>
        )
        return (
          <Notice key={origin} action={allow}>
            {t.framesAskable(host)}
          </Notice>
        )
      })}
      {closedFrames && <Notice>{t.framesClosed}</Notice>}
    </>
  )
}
