import { currencyOf } from '../../language/values/currency-of.ts'
import { datePatternIn } from '../../language/values/date-formats.ts'
import { CURRENCY_SIGNS } from '../../language/values/signs.ts'
import { isNumeric } from '../../schema/control-types.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import type { Scene } from '../layout/scene.ts'
import { isNamed, promptOf, says, shareOf } from './clues.ts'
import { type Group, type GroupMember, valueParts } from './group.ts'
import { isTimePiece } from './pieces.ts'

const ENDS_IN_CURRENCY = new RegExp(`[${CURRENCY_SIGNS}]$`)
const DATE_TYPES = /^(date|datetime-local|month|week)$/
const DATE_PIECES = /^(day|month|month-year|day-month)$/

function listType(group: Group, scene: Scene): ValueType {
  if (shareOf(group, ({ text }) => /\d/.test(text)) < 0.7) return 'enum'
  if (says(group, 'money', scene) || shareOf(group, ({ text }) => currencyOf(text) !== null) > 0.5) return 'money'
  const plain = shareOf(group, ({ text }) => /^[\d,.]+\s*(\+|km|mi|miles|公里)?$/i.test(text)) > 0.7
  const ranged = valueParts(group).some(({ duty }) => duty !== 'value')
  return ranged || (group.shape === 'list' && (plain || says(group, 'count', scene))) ? 'number' : 'enum'
}

const isSign = (text: string): boolean => text !== '' && text.length <= 2 && currencyOf(text) !== null

function boxType(group: Group, { field }: GroupMember, scene: Scene): ValueType {
  const { control } = field
  const before = scene.textAt.get(field.order - 1)?.source.text ?? ''
  const after = scene.textAt.get(field.order + 1)?.source.text ?? ''
  const spelt =
    datePatternIn(promptOf(field, scene).text) ??
    datePatternIn(group.label?.phrase.text ?? '') ??
    (after.includes(':') ? undefined : datePatternIn(after))
  if (spelt || control.datePattern !== undefined) return 'date'
  const signed = isSign(before) || isSign(after) || ENDS_IN_CURRENCY.test(before)
  if (signed || says(group, 'money', scene)) return 'money'
  if (isNumeric(control.type) || control.range) return isNamed(group, 'money') ? 'money' : 'number'
  const length = group.label?.phrase.length ?? 0
  // "Departing from" asks for a place.
  const leadsToPlace =
    group.label?.phrase.has('journey') && group.label.phrase.endsWith('origin') && !isNamed(group, 'date')
  if (
    leadsToPlace ||
    says(group, 'place', scene) ||
    length > 6 ||
    // "Posted by" asks for a person.
    (group.label?.phrase.tokens[1] === 'by' && !says(group, 'search', scene))
  )
    return 'text'
  if (group.label?.phrase.endsWith('unit') && group.label.phrase.has('unit') && length > 1) return 'number'
  if (says(group, 'date', scene) || isNamed(group, 'date')) return 'date'
  if (group.label?.phrase.is('dateAlone')) return 'date'
  if (isNamed(group, 'money')) return 'money'
  // "Pages" asks for a number, but "List pages beginning at" does not.
  const counts =
    says(group, 'count', scene) &&
    (length <= 3 || group.label?.phrase.startsWith('count') || group.label?.phrase.endsWith('count'))
  return counts || says(group, 'year', scene) ? 'number' : 'text'
}

/** The type of what is asked for. A bare year is a number. */
export function valueTypeOf(group: Group, scene: Scene): ValueType {
  const parts = valueParts(group)
  const lead = parts[0]
  if (!lead || group.shape === 'toggle') return 'boolean'
  const { type } = lead.field.control
  if (DATE_TYPES.test(type)) return 'date'
  if (lead.piece) {
    if (parts.every(({ piece }) => isTimePiece(piece))) return 'time'
    const several = parts.some(({ piece }) => piece !== lead.piece)
    if (several && parts.some(({ piece }) => DATE_PIECES.test(piece ?? ''))) return 'date'
  }
  return group.shape === 'box' ? boxType(group, lead, scene) : listType(group, scene)
}
