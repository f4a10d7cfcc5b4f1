import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { translateWarning } from '../../shared/translate-warning.ts'
import { t } from '../messages.ts'
import { askForFrameAccess } from '../page/frame-access.ts'
import type { ReadPage } from '../page/page-session.ts'

const MOST_UNFOLDED = 2

/** What the reading lacks. */
export function PageNotices({ page }: { page: ReadPage }) {
  return (
    <>
      {page.loading && <Notice>{t.stillLoading}</Notice>}
      {page.lacksLibrary && <Notice tone="warning">{t.lacksLibrary}</Notice>}
      {page.otherWarnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {translateWarning(warning)}
        </Notice>
      ))}
      <UnreadFrames page={page} />
    </>
  )
}

/** Each site is allowed on its own, so that a search widget does not bring the advertisers with it. */
function UnreadFrames({ page: { askable, closedFrames, searchForms } }: { page: ReadPage }) {
  const notices = askable.map((origin) => <AskForFrame key={origin} origin={origin} />)
  if (closedFrames) notices.push(<Notice key="closed">{t.framesClosed}</Notice>)
  if (notices.length <= MOST_UNFOLDED) return <>{notices}</>
  return (
    <details class="card fold" open={searchForms.length === 0}>
      <summary>
        {t.unreadFrames} <span class="badge">{notices.length}</span>
      </summary>
      <div class="stack">{notices}</div>
    </details>
  )
}

function AskForFrame({ origin }: { origin: string }) {
  const { host } = new URL(origin)
  const allow = (
    <Button label={t.allowSite(host)} onClick={() => askForFrameAccess(origin)}>
      {t.allow}
    </Button>
  )
  return <Notice action={allow}>{t.framesAskable(host)}</Notice>
}
