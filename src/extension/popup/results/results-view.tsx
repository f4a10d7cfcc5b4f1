import { Download, SearchX } from 'lucide-preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { recordsCsv } from '../../../merge/records-csv.ts'
import type { ShownResults } from '../../../page/results-view/protocol.ts'
import { failureText } from '../../../run/failure.ts'
import type { ResultPage } from '../../../schema/results.ts'
import { Button } from '../../shared/button.tsx'
import { download, prettyJson } from '../../shared/download.ts'
import { EmptyState } from '../../shared/empty-state.tsx'
import { language } from '../../shared/i18n.ts'
import { Notice } from '../../shared/notice.tsx'
import { siteName } from '../../shared/site-text.ts'
import type { PageSession, ReadPage } from '../page/page-session.ts'
import { t } from './messages.ts'
import { RecordList } from './record-list.tsx'
import { ResultsSession } from './results-session.ts'
import './results.css'

const MANY_PAGES = 10
const SAMPLE_LENGTH = 60

// The rows outlive a look at another view.
let kept: ResultsSession | undefined

/** `page` is absent while the tab is between two pages. */
export function ResultsView({ session, page }: { session: PageSession; page?: ReadPage }) {
  const [results] = useState(() => (kept ??= new ResultsSession(session.tab?.id as number)))
  const [{ shown, read, pages, failure, pointed, turning }, setState] = useState(results.state)
  useLayoutEffect(() => {
    results.onChange = setState
  }, [results])
  useEffect(() => {
    if (page && !results.state.turning) results.show()
    return () => results.hide()
  }, [results, page])

  const hasForeignFrame = page && (page.shares.length > 1 || page.schema.unreadFrames)
  const rows = read?.records.length ?? 0
  return (
    <div class="stack">
      {failure && <Notice tone="danger">{failureText(failure, language)}</Notice>}
      <div class="row">
        {read && rows > 0 && (
          <p class="results-count" role="status">
            <b>{t.rows(rows, read.total)}</b>{' '}
            <span class="muted">{turning ? t.turning(pages + 1) : pages > 1 && t.pages(pages)}</span>
          </p>
        )}
        {shown && <ListPicker shown={shown} results={results} />}
      </div>
      {read && rows === 0 && (
        <EmptyState icon={SearchX} title={hasForeignFrame ? t.inFrame : t.none}>
          {hasForeignFrame ? t.inFrameAdvice : t.noneAdvice}
        </EmptyState>
      )}
      {read && rows > 0 && (
        <>
          <RecordList records={read.records} pointed={pointed} onPoint={(number) => results.point(number)} />
          <div class="action-bar results-bar row">
            <Paging session={session} results={results} read={read} />
            <span class="grow" />
            <SaveButtons read={read} />
          </div>
        </>
      )}
    </div>
  )
}

function ListPicker({ shown: { lists, list }, results }: { shown: ShownResults; results: ResultsSession }) {
  if (lists.length < (list === null ? 1 : 2)) return null
  return (
    <select
      class="grow"
      aria-label={t.list}
      title={t.list}
      value={list ?? ''}
      disabled={results.state.turning !== undefined}
      onChange={({ currentTarget }) => results.chooseList(Number(currentTarget.value))}
    >
      {list === null && (
        <option value="" disabled>
          {t.noList}
        </option>
      )}
      {lists.map(({ count, sample }, at) => (
        <option key={at} value={at}>
          {t.listOption(count, sample.slice(0, SAMPLE_LENGTH))}
        </option>
      ))}
    </select>
  )
}

function Paging({ session, results, read }: { session: PageSession; results: ResultsSession; read: ResultPage }) {
  const { turning, isWhole } = results.state
  // Nothing in an endless list says that it is one, so only a total can tell that there is no more.
  if (!turning && (isWhole || (!read.next && read.total !== null && read.records.length >= read.total)))
    return <span class="muted">{t.whole}</span>
  const button = (count: number, text: string) => (
    <Button
      once
      title={turning ? undefined : t.turnsTab}
      disabled={turning !== undefined && turning !== count}
      onClick={() => (turning ? results.stop() : session.whileTurning(() => results.readMore(count)))}
    >
      {turning === count ? t.stop : text}
    </Button>
  )
  return (
    <>
      {button(1, t.nextPage)}
      {button(MANY_PAGES, t.nextPages(MANY_PAGES))}
    </>
  )
}

function SaveButtons({ read }: { read: ResultPage }) {
  const name = `${siteName(read.url) || 'page'}.results`
  return (
    <>
      <Button
        icon={Download}
        title={t.save('CSV')}
        onClick={() => download(`${name}.csv`, recordsCsv(read.records), 'text/csv')}
      >
        CSV
      </Button>
      <Button icon={Download} title={t.save('JSON')} onClick={() => download(`${name}.json`, prettyJson(read))}>
        JSON
      </Button>
    </>
  )
}
