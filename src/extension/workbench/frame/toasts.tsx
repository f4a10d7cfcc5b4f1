import { X } from 'lucide-preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { explain } from '../../library/explain.ts'
import type { Undo } from '../../library/undo.ts'
import { Button } from '../../shared/button.tsx'
import { isTyping } from '../../shared/is-typing.ts'
import { Notice } from '../../shared/notice.tsx'
import { UndoButton } from '../../shared/undo-button.tsx'
import { returnFocus } from './focus.ts'
import { t } from './messages.ts'

const SHOW_NEWS_MS = 6000
const UNFOLDED = 2

interface Toast {
  tone: 'success' | 'info' | 'danger'
  text: string
  undo?: Undo
  offer?: { label: string; run(): Promise<unknown> }
}

type Shown = Toast & { time: number }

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
  const [toasts, setToasts] = useState<Shown[]>([])
  const dismiss = (gone: Shown) => setToasts((all) => all.filter((other) => other !== gone))
  const list = useRef<HTMLElement>(null)
  const isNew = useRef(false)

  useLayoutEffect(() => {
    show = (toast) => {
      const news = { ...toast, time: performance.now() }
      isNew.current = true
      setToasts((all) => [news, ...all.filter(hasAction)])
      if (news.tone !== 'danger' && !hasAction(news)) setTimeout(dismiss, SHOW_NEWS_MS, news)
    }
  }, [])

  // A message with buttons takes the focus, so that they are one Tab away however long the view is.
  useLayoutEffect(() => {
    if (!isNew.current) return
    isNew.current = false
    list.current?.scrollTo(0, 0)
    if (toasts[0] && hasAction(toasts[0]) && !isTyping()) list.current?.querySelector<HTMLElement>('.toast')?.focus()
  })

  /** The offer goes at once, so that it cannot be taken twice, and comes back under the cause if it fails. */
  async function take(news: Shown, action: () => Promise<unknown>) {
    dismiss(news)
    if (!(await attempt(action))) setToasts((all) => all.toSpliced(1, 0, news))
  }

  /** Esc, and Shift+Tab from a message that took the focus, go back to where the person was. */
  function leave(event: KeyboardEvent) {
    const goesBack = event.key === 'Tab' && event.shiftKey && (event.target as Element).matches('.toast')
    if (event.key !== 'Escape' && !goesBack) return
    event.preventDefault()
    returnFocus()
  }

  function message(news: Shown) {
    const { tone, text, time, undo, offer } = news
    const actions = (
      <>
        {offer && (
          <Button once onClick={() => take(news, offer.run)}>
            {offer.label}
          </Button>
        )}
        {undo && <UndoButton time={time} onUndo={() => take(news, () => takeBack(undo))} />}
        <Button once variant="quiet" icon={X} label={t.dismiss} onClick={() => dismiss(news)} />
      </>
    )
    return (
      <div key={news} class="toast" tabIndex={-1}>
        <Notice tone={tone} action={actions}>
          {text}
        </Notice>
      </div>
    )
  }

  const earlier = toasts.slice(UNFOLDED)
  return (
    <section ref={list} class="toasts" aria-label={t.messages} aria-live="polite" onKeyDown={leave}>
      {toasts.slice(0, UNFOLDED).map(message)}
      {earlier.length > 0 && (
        <details class="card">
          <summary>{t.earlier(earlier.length)}</summary>
          <div class="stack">{earlier.map(message)}</div>
        </details>
      )}
    </section>
  )
}
