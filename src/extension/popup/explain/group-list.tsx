import type { Form } from '../../../schema/page-schema.ts'
import { usePaged } from '../../shared/paged.tsx'
import { pointing, unpointing } from '../../shared/pointing.ts'
import { terms } from '../../shared/terms.ts'
import { grouping as t } from './grouping-messages.ts'

interface GroupListProps {
  form: Form
  onPoint(attribute: number | undefined): void
}

/** Why the controls of each attribute belong together. */
export function GroupList({ form, onPoint }: GroupListProps) {
  const groups = form.attributes.flatMap(({ label, grouping }, position) =>
    grouping ? { label, position, ...grouping } : [],
  )
  const { shown, more } = usePaged(groups)
  if (groups.length === 0) return null
  return (
    <section class="card padded">
      <h2>{t.heading}</h2>
      <dl class="group-list" {...unpointing(() => onPoint(undefined))}>
        {shown.map(({ label, position, template, evidence }) => (
          <div key={position} {...pointing(() => onPoint(position))}>
            <dt class="row">
              <span class="grow">{label ? <bdi>{label}</bdi> : <i class="muted">{terms.unlabelled}</i>}</span>
              <span class="badge info">{t.templates[template]}</span>
            </dt>
            <dd class="muted">
              {evidence.flatMap((name) => t.reasons[name as keyof typeof t.reasons] ?? []).join(' · ')}
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </section>
  )
}
