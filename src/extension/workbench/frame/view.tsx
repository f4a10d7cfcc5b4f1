import { ArrowLeft, LoaderCircle } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { explain } from '../../library/explain.ts'
import { Notice } from '../../shared/notice.tsx'
import { t } from './messages.ts'

interface ViewProps {
  title: string
  subtitle?: ComponentChildren
  back?: { href: string; label: string }
  actions?: ComponentChildren
  children: ComponentChildren
}

/** The heading and body of one view. */
export function View({ title, subtitle, back, actions, children }: ViewProps) {
  useEffect(() => {
    document.title = `${title} · Formlens`
  }, [title])
  useLayoutEffect(() => void scrollTo(0, 0), [])

  return (
    <div class="view">
      <div class="view-heading">
        <div class="grow">
          {back && (
            <a class="back" href={back.href}>
              <ArrowLeft size={14} aria-hidden />
              <bdi class="truncate">{back.label}</bdi>
            </a>
          )}
          <h1 class="truncate" tabIndex={-1}>
            <bdi>{title}</bdi>
          </h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </div>
        <div class="row">{actions}</div>
      </div>
      {children}
    </div>
  )
}

/** Stands in for a value that is still being worked out, or that failed. */
export function Pending({ error }: { error?: unknown }) {
  if (error) return <Notice tone="danger">{explain(error)}</Notice>
  return (
    <p class="row muted pending" role="status">
      <LoaderCircle size={16} aria-hidden />
      {t.working}
    </p>
  )
}
