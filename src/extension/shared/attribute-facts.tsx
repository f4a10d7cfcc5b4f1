import { useState } from 'preact/hooks'
import type { Attribute } from '../../schema/attribute.ts'
import { defineMessages } from './i18n.ts'
import { terms } from './terms.ts'

const FIRST_CHIPS = 5
const FURTHER_CHIPS = 200

const t = defineMessages({
  en: {
    separator: ', ',
    required: 'required',
    unopened: 'its choices show only when it opens',
    incomplete: 'may have more choices',
    suggests: 'suggests as you type',
    on: 'on by default',
    default: (texts: string) => `default: ${texts}`,
    searchesIn: 'Searches in',
    more: (left: number) => `+${left} more`,
  },
  zh_CN: {
    separator: '、',
    required: '必填',
    unopened: '选项要展开后才显示',
    incomplete: '可能还有更多选项',
    suggests: '输入时给出建议',
    on: '默认选中',
    default: (texts) => `默认：${texts}`,
    searchesIn: '检索字段',
    more: (left) => `另 ${left} 项`,
  },
})

/** What can be asked of an attribute: operators, limits and defaults in a line, then its values. */
export function AttributeFacts({ attribute }: { attribute: Attribute }) {
  const { values, fields } = attribute
  return (
    <>
      <p class="attribute-facts muted">{factsOf(attribute).join(' · ')}</p>
      {fields && <Chips caption={t.searchesIn} texts={fields} />}
      {values && <Chips texts={values} />}
    </>
  )
}

function factsOf(attribute: Attribute) {
  const { operators, range, dateFormat, required, incomplete, hint, type, values, default: chosen } = attribute
  const unlisted = type === 'text' ? t.suggests : t.unopened
  return [
    operators.map((operator) => terms.operators[operator]).join(t.separator),
    range && limitsOf(range),
    dateFormat,
    chosen?.length && (type === 'boolean' ? t.on : t.default(chosen.join(t.separator))),
    required && t.required,
    incomplete && (values?.length ? t.incomplete : unlisted),
    hint && `“${hint}”`,
  ].filter(Boolean)
}

function limitsOf({ min, max }: NonNullable<Attribute['range']>): string | undefined {
  if (min === undefined) return max === undefined ? undefined : `≤ ${max}`
  return max === undefined ? `≥ ${min}` : `${min} – ${max}`
}

function Chips({ caption, texts }: { caption?: string; texts: string[] }) {
  const [limit, setLimit] = useState(FIRST_CHIPS)
  // The button takes as much room as one more chip.
  const shown = texts.length > limit + 1 ? texts.slice(0, limit) : texts
  return (
    <div class="chips">
      {caption && <span class="muted">{caption}</span>}
      {shown.map((text, position) => (
        <bdi key={position} class="chip truncate" title={text}>
          {text}
        </bdi>
      ))}
      {shown !== texts && (
        <button type="button" class="chip" onClick={() => setLimit(limit + FURTHER_CHIPS)}>
          {t.more(texts.length - limit)}
        </button>
      )}
    </div>
  )
}
