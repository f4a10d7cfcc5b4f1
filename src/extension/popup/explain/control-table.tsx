import { useMemo } from 'preact/hooks'
import type { Form } from '../../../schema/page-schema.ts'
import { usePaged } from '../../shared/paged.tsx'
import { pointing, unpointing } from '../../shared/pointing.ts'
import { terms } from '../../shared/terms.ts'
import { t } from './messages.ts'

interface ControlTableProps {
  form: Form
  onPoint(attribute: number | undefined): void
}

export function ControlTable({ form, onPoint }: ControlTableProps) {
  const attributeOf = useMemo(
    () => new Map(form.attributes.flatMap(({ controls }, position) => controls.map((id) => [id, position] as const))),
    [form],
  )
  const { shown, more } = usePaged(form.controls)
  return (
    <section class="card">
      <table class="table control-table" aria-label={t.controls}>
        <thead>
          <tr>
            {[t.control, t.reason, t.block, t.row, t.column].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody {...unpointing(() => onPoint(undefined))}>
          {shown.map(({ id, label, name, type, labelSource, accessibleName, block, row, column }) => (
            <tr key={id} {...pointing(() => onPoint(attributeOf.get(id)))}>
              <th scope="row">
                {label ? <bdi>{label}</bdi> : <i class="muted">{terms.unlabelled}</i>}
                <code class="muted">{name ? `${type} ${name}` : type}</code>
              </th>
              <td>
                {labelSource ? t.sources[labelSource] : '–'}
                {accessibleName && <p class="muted">{t.accessibleName(accessibleName)}</p>}
              </td>
              <td>{block || '–'}</td>
              <td>{row || '–'}</td>
              <td>{column || '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  )
}
