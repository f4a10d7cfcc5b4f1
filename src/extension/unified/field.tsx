import type { ComponentChildren } from 'preact'
import { useId } from 'preact/hooks'
import type { Operator } from '../../schema/vocabulary.ts'
import { Select } from '../shared/select.tsx'
import { terms } from '../shared/terms.ts'
import { Box, type InputProps, inputFor, membersOf, Ticks } from './inputs.tsx'
import { labelOf } from './labels.ts'
import { t } from './messages.ts'

const MATCH_MODES: Operator[] = ['contains', 'all-words', 'any-word', 'phrase', 'starts-with', 'equals']

interface FieldProps extends Omit<InputProps, 'id'> {
  note: ComponentChildren
  /** Why its value cannot stand. */
  error?: string
}

/** One attribute: its label, its value, and the match mode or unit that goes with it. */
export function Field({ note, error, ...props }: FieldProps) {
  const id = useId()
  const Input = inputFor(props.attribute)
  return (
    <div class={Input === Ticks ? 'unified-field wide' : 'unified-field'} data-key={props.attribute.key}>
      <div class="row unified-label">
        <label id={`${id}-label`} for={id} class="truncate" dir="auto" title={labelOf(props.attribute)}>
          {labelOf(props.attribute)}
        </label>
        {note}
      </div>
      <div class="row unified-inputs">
        <Input id={id} {...props} />
        {Input === Box && <MatchMode {...props} />}
        <Unit {...props} />
      </div>
      {error && (
        <p class="unified-error" role="alert">
          {error}
        </p>
      )}
    </div>
  )
}

function MatchMode({ attribute, condition, onChange }: Omit<InputProps, 'id'>) {
  const modes = MATCH_MODES.filter((mode) => attribute.operators.includes(mode))
  // Equals comes with every site that offers a list, and alone is no choice of the user's.
  if (attribute.type !== 'text' || modes.filter((mode) => mode !== 'equals').length < 2) return null
  return (
    <Select
      class="unified-aside"
      aria-label={`${t.matchMode}: ${labelOf(attribute)}`}
      options={modes}
      value={condition.operator ?? modes[0]}
      textOf={(mode) => terms.operators[mode]}
      onSelect={(operator) => onChange({ operator })}
    />
  )
}

/** Where the sites count in different units, the user says which is meant. */
function Unit({ attribute, sites, condition, onChange }: Omit<InputProps, 'id'>) {
  if (!attribute.unit) return null
  const ofSites = membersOf(attribute, sites).flatMap(({ unit }) => unit ?? [])
  const units = [...new Set([attribute.unit, ...ofSites])]
  if (units.length === 1) return <span class="muted">{attribute.unit}</span>
  return (
    <Select
      class="unified-aside"
      aria-label={`${t.unit}: ${labelOf(attribute)}`}
      options={units}
      value={condition.unit ?? attribute.unit}
      onSelect={(unit) => onChange({ unit })}
    />
  )
}
