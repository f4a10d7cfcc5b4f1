import { Undo2 } from 'lucide-preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from './button.tsx'
import { defineMessages } from './i18n.ts'
import { isTyping } from './is-typing.ts'

const t = defineMessages({ en: { undo: 'Undo' }, zh_CN: { undo: '撤销' } })

const IS_MAC = navigator.platform.startsWith('Mac')

/** The buttons that are drawn, by the time of their changes. */
const buttons = new Map<{ current(): void }, number>()

function undoNewest(event: KeyboardEvent) {
  const isShortcut = event.key.toLowerCase() === 'z' && (IS_MAC ? event.metaKey : event.ctrlKey)
  if (!isShortcut || event.shiftKey || event.altKey || event.repeat || isTyping()) return
  event.preventDefault()
  const [newest] = [...buttons].sort(([, a], [, b]) => b - a)
  newest?.[0].current()
}

interface UndoButtonProps {
  /** When the change was made. */
  time: number
  onUndo(): void
}

/** Ctrl+Z presses the one whose change is the newest, from anywhere but a text box. */
export function UndoButton({ time, onUndo }: UndoButtonProps) {
  const press = useRef(onUndo)
  press.current = onUndo
  useLayoutEffect(() => {
    buttons.set(press, time)
    addEventListener('keydown', undoNewest)
    return () => {
      buttons.delete(press)
      if (buttons.size === 0) removeEventListener('keydown', undoNewest)
    }
  }, [time])

  return (
    <Button
      once
      icon={Undo2}
      title={IS_MAC ? '⌘Z' : 'Ctrl+Z'}
      aria-keyshortcuts={IS_MAC ? 'Meta+Z' : 'Control+Z'}
      onClick={onUndo}
    >
      {t.undo}
    </Button>
  )
}
