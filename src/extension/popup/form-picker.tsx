import { Select } from '../shared/select.tsx'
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
  function textOf(position: number) {
    const form = page.schema.forms[position]
    return form ? `${terms.kinds[form.kind]} · ${formSummary(form)}` : ''
  }
  return (
    <Select class="grow" aria-label={t.form} options={positions} value={selected} textOf={textOf} onSelect={onSelect} />
  )
}
