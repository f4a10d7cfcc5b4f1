import type { Form } from '../../../schema/page-schema.ts'
import type { UnifiedAttribute } from '../../../schema/unified-interface.ts'
import { NumberBadge } from '../../shared/number-badge.tsx'
import { terms } from '../../shared/terms.ts'
import { labelOf } from '../../unified/labels.ts'
import { t } from './messages.ts'

interface PageMappingProps {
  attribute: UnifiedAttribute
  /** This page's position among the unified sites. */
  site: number
  form: Form | undefined
  firstNumber: number
  onPoint(attribute: number | null): void
}

/** The attributes of this page that answer a unified one, under the numbers that the highlight gives them. */
export function PageMapping({ attribute, site, form, firstNumber, onPoint }: PageMappingProps) {
  const matches = [...attribute.members, ...attribute.parts].filter((match) => match.site === site)
  const positions = [...new Set(matches.map((match) => match.attribute))]
  const labels = positions.flatMap((position) => form?.attributes[position]?.label ?? []).join(', ') || terms.unlabelled
  if (positions.length === 0) return null
  return (
    <span class="page-mapping muted" title={t.onThisPage(labels)} onPointerLeave={() => onPoint(null)}>
      <span class="visually-hidden">{t.onThisPage(labels)}</span>
      {labels !== labelOf(attribute) && (
        <bdi class="truncate" aria-hidden>
          {labels}
        </bdi>
      )}
      {positions.map((position) => (
        <span key={position} onPointerEnter={() => onPoint(position)}>
          <NumberBadge number={firstNumber + position} />
        </span>
      ))}
    </span>
  )
}
