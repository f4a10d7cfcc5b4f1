import { isExample } from '../../language/cues/prompts.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import { formatOfExample, ISO, spelledFormat } from '../../language/values/date-formats.ts'
import { unitOf as measureIn } from '../../language/values/units.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { gapX, gapY, sameLine } from '../geometry.ts'
import { isConnector } from '../labels/text-features.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import { type Group, valueParts } from './group.ts'

const LONGEST_UNIT = 6
const SCALE = /[万萬千]|thousand|^k$/i

function isRemark(text: Text, { rect, order }: Field): boolean {
  const { source } = text
  if (source.unseen || isConnector(text) || /^(link|heading|legend|toggle|image)$/.test(source.tag)) return false
  const beside = sameLine(text.rect, rect) && gapX(text.rect, rect) < 60
  if (text.order > order) return beside || (gapY(text.rect, rect) < 14 && gapX(text.rect, rect) < 0)
  return (beside && source.text.length < 4) || /^[(（]/.test(source.text) || isExample(text.phrase)
}

/** The texts without an owner that stand just after, just before or just under a group's boxes. */
export function remarksOn(group: Group, { textAt }: Scene, taken: ReadonlySet<Text>): Text[] {
  const remarks: Text[] = []
  if (group.shape === 'set' || group.shape === 'toggle') return remarks
  valueParts(group).forEach(({ field }) => {
    for (let order = field.order + 1; order >= field.order - 1; order -= 2) {
      const text = textAt.get(order)
      if (text && !taken.has(text) && isRemark(text, field)) remarks.push(text)
    }
  })
  return remarks
}

/** An example or instruction: beside the control, or in it when something else is the label. */
export function hintOf(group: Group, remarks: Text[], { page }: Scene): string | undefined {
  const telling = remarks.find(
    ({ phrase, source }) =>
      SCALE.test(source.text) ||
      (phrase.key.length > 2 && !phrase.is('unit') && !phrase.is('aside') && !/[:：]$/.test(source.text)),
  )
  if (telling) return telling.source.text
  const lead = valueParts(group)[0]
  if (!lead?.field.control.placeholder && !lead?.field.control.prompt) return undefined
  // A bare noun in a box may as well have been typed.
  const prompt = page.phrase(lead?.field.control.prompt ?? '')
  const instructs = isExample(prompt) || prompt.startsWith('enter') || prompt.startsWith('choose')
  const inner = lead?.field.control.placeholder || (instructs ? prompt.text : '')
  return inner && inner !== group.label?.phrase.text && inner !== lead?.label?.phrase.text ? inner : undefined
}

/** Every text that may tell a group's unit or format. */
export function wordsAround(group: Group, remarks: Text[]): string[] {
  const words: (string | undefined)[] = remarks.map(({ source }) => source.text)
  for (const { label, field } of valueParts(group))
    words.push(label?.phrase.text, field.control.placeholder, field.control.prompt)
  const offers = group.offers.slice(0, 3).map(({ text }) => text)
  return words.concat(group.label?.phrase.text, offers).filter((text): text is string => Boolean(text))
}

/** The currency or unit that the texts around a group name. For a box of text, only one that stands beside it. */
export function unitOf(type: ValueType, group: Group, remarks: Text[], language: string): string | undefined {
  if (type !== 'money' && type !== 'number' && type !== 'text') return undefined
  const words =
    type === 'text'
      ? remarks.map(({ source }) => source.text).filter((text) => text.length <= LONGEST_UNIT)
      : wordsAround(group, remarks)
  const namesEnds = words.some((text) => /^max\W*$/i.test(text))
  for (const text of words) {
    if (namesEnds && /^min\W*$/i.test(text)) continue
    const unit = type === 'money' ? currencyOf(text, language) : measureIn(text, group.label?.phrase.text)
    if (unit) return unit
  }
  return undefined
}

export function dateFormatOf(group: Group, words: string[]): string | undefined {
  const lead = valueParts(group)[0]
  if (!lead || lead.piece) return undefined
  const { type, datePattern } = lead.field.control
  if (type === 'date') return ISO
  if (type === 'month') return 'YYYY-MM'
  return spelledFormat(words) ?? (datePattern || formatOfExample(words.join(' ')))
}
