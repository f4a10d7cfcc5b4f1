import { Undo2, X } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { explain } from '../../library/explain.ts'
import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { t } from './messages.ts'

const SHOW_NEWS_MS = 6000

interface Toast {
  tone: 'success' | 'info' | 'danger'
  text: string
  undo?(): Promise<unknown>
}

let show: ((toast: Toast) => void) | undefined

export const toast = (news: Toast): void => show?.(news)

/** Runs what the user asked for, and tells them if it failed. Resolves to whether it worked. */
export async function attempt(action: () => Promise<unknown>, wording = (cause: string) => cause): Promise<boolean> {
  try {
    await action()
    return true
  } catch (error) {
    toast({ tone: 'danger', text: wording(explain(error)) })
    return false
  }
}

/** Failures and offers to undo stay until they are dismissed. */
export function Toasts() {
  const [toasts, setToasts] = useState<Toast[]>([])
  const dismiss = (gone: Toast) => setToasts((all) => all.filter((other) => other !== gone))

  useLayoutEffect(() => {
    show = (news) => {
      setToasts((all) => [...all.filter(({ undo }) => undo), news])
      if (news.tone !== 'danger' && !news.undo) setTimeout(dismiss, SHOW_NEWS_MS, news)
    }
  }, [])

  const actions = (news: Toast, { undo } = news) => (
    <>
      {undo && (
        <Button icon={Undo2} onClick={async () => (await attempt(undo)) && dismiss(news)}>
          {t.undo}
        </Button>
      )}
      <Button variant="quiet" icon={X} label={t.dismiss} onClick={() => dismiss(news)} />
    </>
  )

  return (
    <div class="toasts" aria-live="polite">
      {toasts.map((news) => (
        <Notice key={news} tone={news.tone} action={actions(news)}>
          {news.text}
        </Notice>
      ))}
    </div>
  )
}
