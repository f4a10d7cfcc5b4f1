import { Undo2, X } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { explain } from '../../library/explain.ts'
import type { Undo } from '../../library/undo.ts'
import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { t } from './messages.ts'

const SHOW_NEWS_MS = 6000

interface Toast {
  tone: 'success' | 'info' | 'danger'
  text: string
  undo?: Undo
  offer?: { label: string; run(): Promise<unknown> }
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

async function takeBack(undo: Undo): Promise<void> {
  const kept = await undo()
  if (kept) toast({ tone: 'info', text: t.kept(kept) })
}

const hasAction = ({ undo, offer }: Toast) => Boolean(undo ?? offer)

/** Newest first. Failures and offers stay until they are dismissed. */
export function Toasts() {
  const [toasts, setToasts] = useState<Toast[]>([])
  const dismiss = (gone: Toast) => setToasts((all) => all.filter((other) => other !== gone))

  useLayoutEffect(() => {
    show = (news) => {
      setToasts((all) => [news, ...all.filter(hasAction)])
      if (news.tone !== 'danger' && !hasAction(news)) setTimeout(dismiss, SHOW_NEWS_MS, news)
    }
  }, [])

  /** The offer goes at once, so that it cannot be taken twice, and comes back if it fails. */
  async function take(news: Toast, action: () => Promise<unknown>) {
    dismiss(news)
    if (!(await attempt(action))) setToasts((all) => [...all, news])
  }

  const actions = (news: Toast, { undo, offer } = news) => (
    <>
      {offer && (
        <Button once onClick={() => take(news, offer.run)}>
          {offer.label}
        </Button>
      )}
      {undo && (
        <Button once icon={Undo2} onClick={() => take(news, () => takeBack(undo))}>
          {t.undo}
        </Button>
      )}
      <Button once variant="quiet" icon={X} label={t.dismiss} onClick={() => dismiss(news)} />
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
