import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-preact'
import type { ComponentChildren } from 'preact'

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert }

interface NoticeProps {
  tone?: keyof typeof ICONS
  /** A button that acts on the notice. */
  action?: ComponentChildren
  children: ComponentChildren
}

export function Notice({ tone = 'info', action, children }: NoticeProps) {
  const Icon = ICONS[tone]
  return (
    <div class={`notice ${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon size={16} aria-hidden />
      <div class="grow">{children}</div>
      {action}
    </div>
  )
}
