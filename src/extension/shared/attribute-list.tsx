import type { ComponentChildren } from 'preact'
import type { Attribute } from '../../schema/attribute.ts'
import type { Form } from '../../schema/page-schema.ts'
import { AttributeFacts } from './attribute-facts.tsx'
import { NumberBadge } from './number-badge.tsx'
import { usePaged } from './paged.tsx'
import { pointing, unpointing } from './pointing.ts'
import { terms } from './terms.ts'
import './styles/attribute-list.css'

export interface AttributeListProps {
  form: Form
  /** The highlight's number for the first attribute. */
  firstNumber?: number
  /** The position of the attribute under the pointer or with the focus; null when there is none. */
  onPoint?(attribute: number | null): void
  /** A button at the end of an attribute's heading. */
  action?(attribute: Attribute): ComponentChildren
  /** Further content under an attribute. */
  extra?(attribute: Attribute, position: number): ComponentChildren
}

export function AttributeList({ form, firstNumber = 1, onPoint, action, extra }: AttributeListProps) {
  const { shown, more } = usePaged(form.attributes)
  return (
    <>
      <ol class="attributes" {...unpointing(() => onPoint?.(null))}>
        {shown.map((attribute, position) => (
          <li key={position} class="attribute" {...(onPoint && pointing(() => onPoint(position)))}>
            <NumberBadge number={firstNumber + position} />
            <div class="grow">
              <AttributeHeading attribute={attribute}>{action?.(attribute)}</AttributeHeading>
              <AttributeFacts attribute={attribute} />
              {extra?.(attribute, position)}
            </div>
          </li>
        ))}
      </ol>
      {more}
    </>
  )
}

function AttributeHeading({ attribute, children }: { attribute: Attribute; children: ComponentChildren }) {
  const { label, group, role, type, unit, corrected } = attribute
  return (
    <div class="attribute-heading">
      <span class="grow">
        {group && (
          <span class="muted">
            <bdi>{group}</bdi> ›{' '}
          </span>
        )}
        {label ? <bdi class="attribute-label">{label}</bdi> : <i class="muted">{terms.unlabelled}</i>}
      </span>
      {corrected && <span class="badge success">{terms.corrected}</span>}
      {role !== 'condition' && <span class="badge info">{terms.roles[role]}</span>}
      <span class="badge">
        {terms.types[type]}
        {unit && ` · ${unit}`}
      </span>
      {children}
    </div>
  )
}
