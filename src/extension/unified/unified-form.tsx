import { ChevronDown, Eraser } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { conflictIn } from '../../query/plan/plan-sites.ts'
import { reasonText } from '../../query/plan/reasons.ts'
import { type Condition, type QueryValues, withoutBlanks } from '../../query/values.ts'
import type { UnifiedAttribute, UnifiedInterface } from '../../schema/unified-interface.ts'
import { Button } from '../shared/button.tsx'
import { language } from '../shared/i18n.ts'
import { Field } from './field.tsx'
import { groupOf, labelOf } from './labels.ts'
import { t } from './messages.ts'
import './unified-form.css'

/** The form's id, by which a button outside it becomes the one that Enter presses. */
export const UNIFIED_FORM = 'unified-form'
const FIRST_FIELDS = 14
const FURTHER_FIELDS = 40

interface UnifiedFormProps {
  unified: UnifiedInterface
  values: QueryValues
  onChange(values: QueryValues): void
  /** The position of the site that the user is looking at, whose units are then the ones to start with. */
  site?: number
  /** Drawn beside an attribute's label. */
  note?(attribute: UnifiedAttribute): ComponentChildren
}

/** A unified interface as a form to fill in. It starts with the fields that most sites have. */
export function UnifiedForm({ unified, values, onChange, site, note }: UnifiedFormProps) {
  const [limit, setLimit] = useState(FIRST_FIELDS)
  const conditionOf = (attribute: UnifiedAttribute): Condition =>
    (Object.hasOwn(values, attribute.key) && values[attribute.key]) || { unit: unitAt(site, attribute, unified) }
  const isAsked = (attribute: UnifiedAttribute) => withoutBlanks(conditionOf(attribute)) !== null
  const commonest = useMemo(
    () => new Set(unified.attributes.toSorted((a, b) => b.coverage - a.coverage).slice(0, limit)),
    [unified, limit],
  )
  const shown = unified.attributes.filter(
    (attribute) => commonest.has(attribute) || Object.hasOwn(values, attribute.key),
  )
  const left = unified.attributes.length - shown.length

  const conflict = conflictIn(
    { ...unified, attributes: shown.map((attribute) => ({ ...attribute, label: labelOf(attribute) })) },
    values,
  )

  const field = (attribute: UnifiedAttribute) => (
    <Field
      key={attribute.key}
      attribute={attribute}
      sites={unified.sites}
      condition={conditionOf(attribute)}
      onChange={(change) => onChange({ ...values, [attribute.key]: { ...conditionOf(attribute), ...change } })}
      note={note?.(attribute)}
      error={conflict?.key === attribute.key ? reasonText(conflict, language) : undefined}
    />
  )

  return (
    <form id={UNIFIED_FORM} class="unified-form" aria-label={t.form} onSubmit={(event) => event.preventDefault()}>
      {runsOf(shown).flatMap(({ group, attributes }) =>
        group && attributes.length > 1 ? (
          <fieldset key={`group ${attributes[0]?.key}`} class="unified-group">
            <legend>{group}</legend>
            {attributes.map(field)}
          </fieldset>
        ) : (
          attributes.map(field)
        ),
      )}
      <div class="row unified-actions">
        {left > 0 && (
          <Button variant="quiet" icon={ChevronDown} onClick={() => setLimit(limit + FURTHER_FIELDS)}>
            {t.more(Math.min(left, FURTHER_FIELDS))}
          </Button>
        )}
        {shown.some(isAsked) && (
          <Button variant="quiet" icon={Eraser} onClick={() => onChange({})}>
            {t.clear}
          </Button>
        )}
      </div>
    </form>
  )
}

function unitAt(site: number | undefined, { unit, members }: UnifiedAttribute, { sites }: UnifiedInterface) {
  const member = unit ? members.find((it) => it.site === site) : undefined
  return (member && sites[member.site]?.schema.attributes[member.attribute]?.unit) ?? undefined
}

/** Neighbours that share a group's caption, or the lack of one. */
function runsOf(attributes: UnifiedAttribute[]) {
  const runs: { group?: string; attributes: UnifiedAttribute[] }[] = []
  for (const attribute of attributes) {
    const last = runs.at(-1)
    if (last && last.group === groupOf(attribute)) last.attributes.push(attribute)
    else runs.push({ group: groupOf(attribute), attributes: [attribute] })
  }
  return runs
}
