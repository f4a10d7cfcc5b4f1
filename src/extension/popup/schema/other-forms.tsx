import { Button } from '../../shared/button.tsx'
import { usePaged } from '../../shared/paged.tsx'
import { terms } from '../../shared/terms.ts'
import { formSummary } from '../form-summary.ts'
import { t } from '../messages.ts'
import type { ViewProps } from '../page/page-session.ts'

/** The forms that were not taken for search forms, folded away unless they are all there is. */
export function OtherForms({ session, page, onOpen }: ViewProps & { onOpen(position: number): void }) {
  const others = page.schema.forms.flatMap((form, position) => (form.kind === 'search' ? [] : { form, position }))
  const { shown, more } = usePaged(others)
  if (others.length === 0) return null
  return (
    <details class="card fold" open={page.searchForms.length === 0}>
      <summary>
        {t.otherForms} <span class="badge">{others.length}</span>
      </summary>
      <ul onPointerLeave={() => session.point(null)} onFocusOut={() => session.point(null)}>
        {shown.map(({ form, position }) => (
          <li
            key={position}
            class="row"
            onPointerEnter={() => session.point({ form: position })}
            onFocusIn={() => session.point({ form: position })}
          >
            <span class="badge">{terms.kinds[form.kind]}</span>
            <bdi class="truncate grow" id={`other-form-${position}`}>
              {formSummary(form)}
            </bdi>
            <Button aria-describedby={`other-form-${position}`} onClick={() => onOpen(position)}>
              {t.openAsSearch}
            </Button>
          </li>
        ))}
      </ul>
      {more}
    </details>
  )
}
