import type { Form } from '../../schema/page-schema.ts'
import { t } from './messages.ts'

const LABELS_NAMED = 4

/** A few words that tell a form from its neighbours: its heading, else its first labels. */
export function formSummary({ heading, attributes, name }: Form): string {
  const labels = attributes.slice(0, LABELS_NAMED).flatMap(({ label }) => label ?? [])
  return heading || labels.join(' · ') || name || t.form
}
