import type { LucideIcon } from 'lucide-preact'
import type { ComponentChildren } from 'preact'

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  /** Why there is nothing to show, and what to do. */
  children: ComponentChildren
  action?: ComponentChildren
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps) {
  return (
    <div class="empty-state">
      <Icon size={24} aria-hidden />
      <h2>{title}</h2>
      <p class="muted">{children}</p>
      {action}
    </div>
  )
}
