import { Check, CircleAlert, Copy } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Button } from './button.tsx'
import { defineMessages } from './i18n.ts'

const SHOW_OUTCOME_MS = 2000
const ICONS = { ready: Copy, copied: Check, failed: CircleAlert }

const t = defineMessages({
  en: { ready: 'Copy', copied: 'Copied', failed: 'Not copied' },
  zh_CN: { ready: '复制', copied: '已复制', failed: '复制失败' },
})

interface CopyButtonProps {
  /** Called at the click, so that a large text costs nothing until then. */
  text(): string
  variant?: 'quiet'
  children?: ComponentChildren
}

export function CopyButton({ text, variant, children = t.ready }: CopyButtonProps) {
  const [state, setState] = useState<keyof typeof ICONS>('ready')

  useEffect(() => {
    const timer = setTimeout(setState, SHOW_OUTCOME_MS, 'ready')
    return () => clearTimeout(timer)
  }, [state])

  const copy = () =>
    navigator.clipboard.writeText(text()).then(
      () => setState('copied'),
      () => setState('failed'),
    )

  return (
    <Button icon={ICONS[state]} variant={variant} onClick={copy} aria-live="polite">
      {state === 'ready' ? children : t[state]}
    </Button>
  )
}
