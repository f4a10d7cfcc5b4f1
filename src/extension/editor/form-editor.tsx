import { X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Corrected } from '../../corrections/apply.ts'
import type { Change } from '../../corrections/change.ts'
import type { Attribute } from '../../schema/attribute.ts'
import type { Corrections } from '../../schema/library.ts'
import type { Stored } from '../library/correct-form.ts'
import { explain } from '../library/explain.ts'
import type { Undo } from '../library/undo.ts'
import { AttributeList, type AttributeListProps } from '../shared/attribute-list.tsx'
import { Button } from '../shared/button.tsx'
import { Notice } from '../shared/notice.tsx'
import { UndoButton } from '../shared/undo-button.tsx'
import { AttributeEditor } from './attribute-editor.tsx'
import { CorrectionList } from './correction-list.tsx'
import type { EditedAttribute } from './edited-attribute.ts'
import { rowOf } from './edited-attribute.ts'
import { newsOf, t } from './messages.ts'
import './editor.css'

interface FormEditorProps extends Pick<AttributeListProps, 'firstNumber' | 'onPoint' | 'action'> {
  corrections: Corrections
  corrected: Corrected
  store(change: Change): Promise<Stored>
  /** Which attributes show their editors. All do without it. */
  isOpen?(attribute: Attribute): boolean
  /** Lets the person click the label on the page, where there is one. */
  pick?(attribute: Attribute): Promise<void>
  /** Further fields for an attribute. */
  extra?(row: EditedAttribute): ComponentChildren
}

interface News {
  tone: 'success' | 'danger'
  text: string
  undo?: Undo
}

/** A form's attributes with the means to correct them, for the popup and the workbench alike. */
export function FormEditor({ corrections, corrected, store, isOpen, pick, extra, ...list }: FormEditorProps) {
  const [news, setNews] = useState<News & { time: number }>()
  const status = useRef<HTMLDivElement>(null)
  const lastFocused = useRef<{ element: Element; row: Element | null }>(undefined)

  // A change may take away the button that asked for it, and the keyboard must not have to start again from the top.
  useLayoutEffect(() => {
    const { element, row } = lastFocused.current ?? {}
    if (!element || element.isConnected || document.activeElement !== document.body) return
    ;((row?.isConnected && row.querySelector('input')) || status.current)?.focus()
  })

  async function attempt(action: () => Promise<News | undefined>): Promise<boolean> {
    const outcome = await action().catch((error): News => ({ tone: 'danger', text: explain(error) }))
    setNews(outcome && { ...outcome, time: performance.now() })
    return outcome?.tone !== 'danger'
  }

  const change = (asked: Change) =>
    attempt(async () => {
      const { undo, addedTo } = await store(asked)
      return { tone: 'success', text: newsOf(addedTo), undo }
    })
  const undo = (action: Undo) =>
    attempt(async () => ({ tone: 'success', text: (await action()) ? t.partlyUndone : t.undone }))

  function editorOf(attribute: Attribute, position: number) {
    if (isOpen && !isOpen(attribute)) return null
    const row = rowOf(corrected, position, change)
    const onPick = pick && (() => attempt(() => pick(attribute).then(() => undefined)))
    return (
      <AttributeEditor key={attribute.controls[0]} row={row} onPick={onPick} takesFocus={Boolean(isOpen)}>
        {extra?.(row)}
      </AttributeEditor>
    )
  }

  function noteFocus({ target }: FocusEvent) {
    const element = target as Element
    lastFocused.current = { element, row: element.closest('.attribute') }
  }

  const { undo: lastUndo } = news ?? {}
  return (
    <div class="form-editor" onFocusIn={noteFocus}>
      <CorrectionList corrections={corrections} unfit={corrected.unfit} change={change} />
      <AttributeList {...list} form={corrected.form} extra={editorOf} />
      <div ref={status} class="editor-news" tabIndex={-1} aria-live="polite">
        {news && (
          <Notice
            tone={news.tone}
            action={
              <>
                {lastUndo && <UndoButton time={news.time} onUndo={() => undo(lastUndo)} />}
                <Button once variant="quiet" icon={X} label={t.dismiss} onClick={() => setNews(undefined)} />
              </>
            }
          >
            {news.text}
          </Notice>
        )}
      </div>
    </div>
  )
}
