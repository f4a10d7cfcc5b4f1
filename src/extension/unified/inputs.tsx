import type { FunctionComponent } from 'preact'
import type { Condition } from '../../query/values.ts'
import type { Site, UnifiedAttribute } from '../../schema/unified-interface.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { BOUNDS } from '../../unify/value-type.ts'
import { labelOf, textOf } from './labels.ts'
import { t } from './messages.ts'

const MOST_TICKS = 10
const MOST_OPTIONS = 300
const MOST_SUGGESTIONS = 50
const BOX_TYPES: Partial<Record<ValueType, 'number' | 'date' | 'time'>> = {
  number: 'number',
  money: 'number',
  date: 'date',
  time: 'time',
}

export interface InputProps {
  /** The label is `for` this id, and has the id `${id}-label`. */
  id: string
  attribute: UnifiedAttribute
  sites: Site[]
  condition: Condition
  onChange(change: Condition): void
}

/** The sites' own attributes behind a unified one. */
export const membersOf = ({ members }: UnifiedAttribute, sites: Site[]) =>
  members.flatMap(({ site, attribute }) => sites[site]?.schema.attributes[attribute] ?? [])

/** A date is asked as a number where no site takes more of it than the year. */
function boxTypeOf(attribute: UnifiedAttribute, sites: Site[]): ValueType {
  if (attribute.type !== 'date') return attribute.type
  const members = membersOf(attribute, sites)
  const takesYears =
    members.length > 0 && members.every(({ type, dateFormat }) => type === 'number' || dateFormat === 'YYYY')
  return takesYears ? 'number' : 'date'
}

export function inputFor({ type, operators, values = [] }: UnifiedAttribute): FunctionComponent<InputProps> {
  if (type === 'boolean') return YesNo
  if (BOX_TYPES[type] && operators.some((operator) => BOUNDS.includes(operator))) return Range
  if (type !== 'enum' || values.length === 0 || values.length > MOST_OPTIONS) return Box
  return operators.includes('one-of') && values.length <= MOST_TICKS ? Ticks : OneValue
}

function YesNo({ id, condition, onChange }: InputProps) {
  return (
    <div class="unified-ticks">
      <label>
        <input
          id={id}
          type="checkbox"
          aria-labelledby={`${id}-label`}
          checked={condition.values?.[0] === 'true'}
          onChange={({ currentTarget }) => onChange({ values: currentTarget.checked ? ['true'] : [] })}
        />
        {t.yes}
      </label>
    </div>
  )
}

interface TypedBoxProps {
  type: ValueType
  id?: string
  list?: string
  label?: string
  placeholder?: string
  value: string | undefined
  onText(text: string): void
}

function TypedBox({ type, label, value = '', onText, ...rest }: TypedBoxProps) {
  return (
    <input
      // Preact's types tie `list` to one input type at a time.
      type={(BOX_TYPES[type] ?? 'text') as 'text'}
      step={BOX_TYPES[type] === 'number' ? 'any' : undefined}
      autocomplete="off"
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      {...rest}
    />
  )
}

function Range({ id, attribute, sites, condition, onChange }: InputProps) {
  const end = (key: 'min' | 'max', caption: string) => (
    <TypedBox
      id={key === 'min' ? id : undefined}
      type={boxTypeOf(attribute, sites)}
      label={`${labelOf(attribute)}: ${caption}`}
      placeholder={caption}
      value={condition[key]}
      onText={(text) => onChange({ [key]: text })}
    />
  )
  return (
    <>
      {end('min', t.from)}
      <span class="muted">–</span>
      {end('max', t.to)}
    </>
  )
}

/** The values that sites list are suggested as the user types. */
export function Box({ id, attribute, sites, condition, onChange }: InputProps) {
  const { values = [] } = attribute
  const type = boxTypeOf(attribute, sites)
  const typed = condition.values?.[0] ?? ''
  const suggestions = (BOX_TYPES[type] ? [] : values)
    .filter(({ text, spellings }) =>
      [text, ...spellings].some((own) => own.toLowerCase().includes(typed.toLowerCase())),
    )
    .slice(0, MOST_SUGGESTIONS)
  const list = suggestions.length ? `${id}-list` : undefined
  return (
    <>
      <TypedBox id={id} type={type} list={list} value={typed} onText={(text) => onChange({ values: [text] })} />
      {list && (
        <datalist id={list}>
          {suggestions.map((value) => (
            <option key={value.text} value={value.text} label={textOf(value)} />
          ))}
        </datalist>
      )}
    </>
  )
}

function OneValue({ id, attribute, condition, onChange }: InputProps) {
  return (
    <select
      id={id}
      value={condition.values?.[0] ?? ''}
      onChange={({ currentTarget }) => onChange({ values: [currentTarget.value] })}
    >
      <option value="">{t.any}</option>
      {attribute.values?.map((value) => (
        <option key={value.text} value={value.text}>
          {textOf(value)}
        </option>
      ))}
    </select>
  )
}

export function Ticks({ id, attribute, condition: { values: chosen = [] }, onChange }: InputProps) {
  const toggle = (text: string) =>
    onChange({ values: chosen.includes(text) ? chosen.filter((other) => other !== text) : [...chosen, text] })
  return (
    <fieldset id={id} class="unified-ticks" aria-labelledby={`${id}-label`}>
      {attribute.values?.map((value) => (
        <label key={value.text}>
          <input type="checkbox" checked={chosen.includes(value.text)} onChange={() => toggle(value.text)} />
          <bdi class="truncate">{textOf(value)}</bdi>
        </label>
      ))}
    </fieldset>
  )
}
