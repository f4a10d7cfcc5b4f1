import { Pencil } from 'lucide-preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { NumberedForm } from '../../../page/highlight/numbering.ts'
import { siteOf } from '../../../query/site-of.ts'
import type { Attribute } from '../../../schema/attribute.ts'
import { ExportMenu } from '../../search/export-menu.tsx'
import { AttributeList } from '../../shared/attribute-list.tsx'
import { Button } from '../../shared/button.tsx'
import { domainName, terms } from '../../shared/terms.ts'
import { lazy } from '../lazy.tsx'
import { t } from '../messages.ts'
import type { ViewProps } from '../page/page-session.ts'
import type { SearchEditorProps } from './search-editor.tsx'

const SearchEditor = lazy<SearchEditorProps>(
  async () => (await import('./search-editor.tsx')).SearchEditor,
  AttributeList,
)

interface SearchFormCardProps extends ViewProps, NumberedForm {
  /** It has taken the place of the button that was pressed. */
  takesFocus: boolean
}

export function SearchFormCard({ session, page, position, firstNumber, takesFocus }: SearchFormCardProps) {
  const card = useRef<HTMLElement>(null)
  useEffect(() => void (takesFocus && card.current?.focus()), [takesFocus])
  const site = useMemo(() => siteOf(page.schema, position), [page.schema, position])
  const form = site.schema
  const [open, setOpen] = useState<string>()
  // Once drawn the editor stays, so that its last news outlives the last correction.
  const edits = useRef(false)
  edits.current ||= open !== undefined || page.corrections.has(position)
  const List = edits.current ? SearchEditor : AttributeList

  function correctButton({ label, controls }: Attribute) {
    const isOpen = open !== undefined && controls.includes(open)
    const name = t.correct(label ?? terms.unlabelled)
    const toggle = () => setOpen(isOpen ? undefined : controls[0])
    return <Button variant="quiet" icon={Pencil} label={name} aria-expanded={isOpen} onClick={toggle} />
  }

  return (
    <article ref={card} class="card form-card" tabIndex={takesFocus ? -1 : undefined}>
      <div class="form-card-heading row">
        <div class="grow">
          <div class="row">
            <h2 class="truncate" dir="auto">
              {form.heading ?? t.searchForm}
            </h2>
            {form.domain && <span class="badge info">{domainName(form.domain)}</span>}
          </div>
          <p class="muted">
            {t.attributes(form.attributes.length)} · {t.replay[form.submission.replay]}
          </p>
        </div>
        <ExportMenu source={site} />
      </div>
      <List
        session={session}
        page={page}
        position={position}
        open={open}
        form={form}
        firstNumber={firstNumber}
        onPoint={(attribute) => session.pointInSearch(position, attribute)}
        action={correctButton}
      />
    </article>
  )
}
