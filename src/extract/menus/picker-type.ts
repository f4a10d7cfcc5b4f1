import type { Phrase } from '../../language/cues/phrase.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import type { SnapshotList } from '../filters/lists.ts'

/** What a slider, or a picker whose options are not known, asks for. */
export function pickerType({ type, signs }: NonNullable<SnapshotList['menu']>, name: Phrase): ValueType {
  if (type === 'slider') return name.has('money') ? 'money' : 'number'
  const isDate = name.is('dateAlone') || (name.has('date') && name.has('journey')) || /^dates?$|^日期$/.test(name.key)
  return isDate || signs.includes('shows a date') ? 'date' : 'enum'
}
