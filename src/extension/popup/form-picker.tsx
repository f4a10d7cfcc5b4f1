import { terms } from '../shared/terms.ts'
import { formSummary } from './form-summary.ts'
import { t } from './messages.ts'
import type { ReadPage } from './page/page-session.ts'

interface FormPickerProps {
  page: ReadPage
  /** The forms to choose from. */
  positions: number[]
  selected: number
  onSelect(position: number): void
}

export function FormPicker({ page, positions, selected, onSelect }: FormPickerProps) {
  return (
    <select
      class="grow"
      aria-label={t.form}
      value={selected}
      onChange={(event) => onSelect(Number(event.currentTarget.value))}
    >
      {positions.map((position) => {
        const form = page.schema.forms[position]
        return (
          <option key={position} value={position}>
            {form && `${terms.kinds[form.kind]} · ${formSummary(form)}`}
          </option>
        )
      })}
    </select>
  )
}
