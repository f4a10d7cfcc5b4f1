import { AppWindow, SearchX } from 'lucide-preact'
import { useMemo, useState } from 'preact/hooks'
import { Button } from '../../shared/button.tsx'
import { EmptyState } from '../../shared/empty-state.tsx'
import { Notice } from '../../shared/notice.tsx'
import { usePaged } from '../../shared/paged.tsx'
import { t } from '../messages.ts'
import type { ViewProps } from '../page/page-session.ts'
import { LookInside, lacksOptions } from './look-inside.tsx'
import { OtherForms } from './other-forms.tsx'
import { PageNotices } from './page-notices.tsx'
import { SearchFormCard } from './search-form-card.tsx'

const CARDS_AT_A_TIME = 8

export function SchemaView({ session, page }: ViewProps) {
  const searches = useMemo(() => page.searchForms.filter(({ follows }) => !follows), [page])
  const { shown, more } = usePaged(searches, CARDS_AT_A_TIME)
  // The button stays where it was pressed.
  const [offersFirst] = useState(() => lacksOptions(page))
  const lookInside = <LookInside session={session} />
  const [opened, setOpened] = useState<number>()

  function openAsSearch(position: number) {
    setOpened(position)
    session.takeForSearch(position)
  }

  return (
    <div class="stack">
      <OtherMethod session={session} />
      {offersFirst && lookInside}
      {shown.length === 0 && <NoSearchForm page={page} />}
      {shown.map((form) => (
        <SearchFormCard
          key={form.position}
          session={session}
          page={page}
          {...form}
          takesFocus={form.position === opened}
        />
      ))}
      {more}
      <PageNotices page={page} />
      {!offersFirst && lookInside}
      <OtherForms session={session} page={page} onOpen={openAsSearch} />
    </div>
  )
}

export function NoForms({ session, page }: ViewProps) {
  return (
    <div class="stack">
      <NoSearchForm page={page} />
      <PageNotices page={page} />
      <LookInside session={session} />
    </div>
  )
}

/** It claims nothing of a frame that was not read. */
export function NoSearchForm({ page: { schema, askable, closedFrames } }: Pick<ViewProps, 'page'>) {
  const [icon, title, advice] =
    askable.length > 0 || closedFrames
      ? [AppWindow, t.inFrame, t.inFrameAdvice]
      : schema.forms.length > 0
        ? [SearchX, t.noSearchForm, t.noSearchFormAdvice]
        : [SearchX, t.noForms, t.noFormsAdvice]
  return (
    <EmptyState icon={icon} title={title}>
      {advice}
    </EmptyState>
  )
}

/** The method is chosen in another view, but changes this one. */
function OtherMethod({ session }: Pick<ViewProps, 'session'>) {
  const { method } = session.state
  if (method === 'joint') return null
  const reset = <Button onClick={() => session.chooseMethod('joint')}>{t.useDefault}</Button>
  return <Notice action={reset}>{t.otherMethod(t.methods[method])}</Notice>
}
