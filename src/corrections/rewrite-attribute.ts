import { choicesOf, rangeOf } from '../extract/attributes/choices.ts'
import { operatorsOf } from '../extract/attributes/operators.ts'
import { Phrase } from '../language/cues/phrase.ts'
import { currencyOf } from '../language/values/currency-of.ts'
import { spelledFormat } from '../language/values/date-formats.ts'
import { unitOf } from '../language/values/units.ts'
import type { Attribute } from '../schema/attribute.ts'
import type { Control } from '../schema/control.ts'
import { controlsOf, holdersOf } from './members.ts'
import { withoutUndefined } from './saved-site.ts'
import { type ControlsById, kindOf } from './targets.ts'

export type CorrectedAspect = NonNullable<Attribute['corrected']>[number]

export const marked = (attribute: Attribute, mark: CorrectedAspect): Attribute => ({
  ...attribute,
  corrected: [...new Set([...(attribute.corrected ?? []), mark])],
})

const orNone = <Item>(list: Item[]) => (list.length ? list : undefined)

/** A radio or a checkbox offers only a text of its own. */
const choicesIn = (controls: Control[]) =>
  choicesOf(
    controls.filter(({ options, labelSource }) => options || labelSource !== 'attribute'),
    { phrase: (text) => new Phrase(text) },
  )

function unitIn({ type, label }: Attribute, texts: string[]): string | undefined {
  if (type !== 'money' && type !== 'number') return undefined
  return (
    texts.map((text) => (type === 'money' ? currencyOf(text) : unitOf(text, label ?? ''))).find(Boolean) ?? undefined
  )
}

/**
 * Works out anew all that follows from an attribute's members and type. The unit and the date format that it comes
 * with are kept, since the texts that told them are not in a schema.
 */
export function rewriteAttribute(attribute: Attribute, controls: ControlsById): Attribute {
  const { members, type, label, hint } = attribute
  const holders = holdersOf(members, controls)
  const [first] = holders
  const isPieced = holders.length > 1 && members.some(({ piece }) => piece)
  const { all, chosen } = choicesIn(isPieced || type === 'boolean' ? [] : holders)
  const selectors = members.filter(({ duty }) => duty === 'field')
  const isSet = holders.length > 1 && first && kindOf(first) === 'toggle' && first.type !== 'radio'
  const texts = [label ?? '', hint ?? '', ...all.slice(0, 3)]
  const { block, row, column } = controlsOf(members, controls)[0] ?? attribute.position
  return withoutUndefined({
    ...attribute,
    concept: null,
    controls: members.map(({ control }) => control),
    operators: operatorsOf(members, type, first?.multiple || isSet),
    unit: attribute.unit ?? unitIn(attribute, texts),
    values: orNone(all),
    fields: orNone(choicesIn(controlsOf(selectors, controls)).all),
    range: isPieced ? undefined : rangeOf(first?.range, holders.at(-1)?.range, all, type),
    default: type === 'boolean' && first?.checked ? ['true'] : orNone(chosen),
    required: attribute.required || holders.some(({ required }) => required) || undefined,
    incomplete: holders.some(({ incomplete }) => incomplete) || undefined,
    dateFormat: type === 'date' ? (attribute.dateFormat ?? spelledFormat(texts)) : undefined,
    position: { block, row, column },
  })
}
