import type { Phrase } from '../../language/cues/phrase.ts'
import type { Member } from '../../schema/attribute.ts'
import type { Operator, ValueType } from '../../schema/vocabulary.ts'
import { endIn, type RangeEnd } from './clues.ts'

/** `several` says that more than one value can be chosen. */
export function operatorsOf(members: Member[], type: ValueType, several: boolean | undefined): Operator[] {
  const hasMax = members.some(({ duty }) => duty === 'max')
  if (members.some(({ duty }) => duty === 'min')) return hasMax ? ['between', 'at-least', 'at-most'] : ['at-least']
  if (hasMax) return ['at-most']
  const plain: Operator = type === 'text' ? 'contains' : several ? 'one-of' : 'equals'
  if (members.length === 1) return [plain]
  const offered = members.flatMap(({ operators }) => operators ?? [])
  const named = offered.filter((operator) => operator !== null)
  // An unticked checkbox, or an option that we cannot name, leaves the plain way.
  return [...new Set(named.length < offered.length || named.length < 2 ? [plain, ...named] : named)]
}

/** "Max price" on its own is one end of a range. */
export function loneEndIn(label: Phrase | undefined, type: ValueType): RangeEnd | undefined {
  if (!label?.hasCues || label.has('journey') || (type !== 'money' && type !== 'number' && type !== 'date')) return
  return type === 'date' && label.without('min', 'max', 'date').length === 0 ? undefined : endIn(label)
}
