/** Why a condition is not exact, in the two languages of the views. `{}` and `{other}` stand for the reason's details. */
const REASON_TEXTS = {
  'no-field': { en: 'The site has no such field', zh: '该网站没有此字段' },
  'box-taken': { en: 'Its box already holds another condition', zh: '对应的输入框已被其他条件占用' },
  disabled: { en: 'The field is disabled', zh: '该字段已禁用' },
  'no-option': { en: 'The site does not offer “{}”', zh: '该网站没有“{}”这一选项' },
  'option-awaited': { en: '“{}” will be looked for once the site loads its options', zh: '待网站加载选项后再查找“{}”' },
  'one-value-only': { en: 'The site takes one value; left out: {}', zh: '该网站只接受一个值，已略去：{}' },
  'other-operator': { en: 'The site matches text in another way', zh: '该网站的匹配方式不同' },
  unreadable: {
    en: '“{}” is no number, date, time or yes/no that fits here',
    zh: '“{}”不是此处可用的数字、日期、时间或是否值',
  },
  'as-typed': { en: '“{}” could not be read, and is sent as typed', zh: '无法识别“{}”，将按原样发送' },
  'ambiguous-number': {
    en: 'The number is ambiguous: its mark may part thousands or decimals. Write {} or {other}',
    zh: '数字有歧义：其中的符号可能是千位分隔符，也可能是小数点。请写成 {} 或 {other}',
  },
  'ambiguous-scale': {
    en: '“{}” is ambiguous, as the site counts in {other}s. Write its unit, or only digits',
    zh: '“{}”有歧义，因为该网站以 {other} 为单位。请写明单位，或只写数字',
  },
  'range-as-text': {
    en: 'The box takes no range, so “{}” is sent as text',
    zh: '该输入框不支持范围，“{}”将作为文字发送',
  },
  'too-long': { en: 'The box takes at most {} characters', zh: '该输入框最多接受 {} 个字符' },
  'too-short': { en: 'The box needs at least {} characters', zh: '该输入框至少需要 {} 个字符' },
  'one-line': { en: 'The box takes one line', zh: '该输入框只接受一行文字' },
  'wrong-type': { en: 'The box takes only a valid value of type {}', zh: '该输入框只接受有效的 {} 类型的值' },
  'off-step': { en: 'The box takes only steps of {}', zh: '该输入框只接受步长为 {} 的值' },
  'pattern-mismatch': { en: 'The box takes only text of the pattern {}', zh: '该输入框只接受符合 {} 格式的文字' },
  'pattern-unchecked': { en: 'The box’s pattern could not be checked', zh: '无法检查该输入框的格式要求' },
  'read-only': {
    en: 'The box takes no typing, and the page may write this in another way',
    zh: '该输入框不能直接输入，页面的写法可能不同',
  },
  required: { en: 'The site demands a value here', zh: '该网站要求填写此项' },
  'ends-before-start': { en: '“{}” is before “{other}”', zh: '“{}”早于“{other}”' },
  'below-parts': { en: '“{}” is less than {other}', zh: '“{}”少于 {other}' },
  'empty-range': { en: 'The range ends before it starts', zh: '范围的下限大于上限' },
  'other-currency': { en: 'The site prices in {}', zh: '该网站以 {} 计价' },
  'currency-unknown': { en: 'The site names no currency', zh: '该网站未注明币种' },
  'other-unit': { en: 'The site measures in {}', zh: '该网站的单位是 {}' },
  'mixed-units': { en: '{} and {other} cannot be compared', zh: '{} 与 {other} 无法比较' },
  'unit-unknown': { en: 'The site names no unit', zh: '该网站未注明单位' },
  converted: { en: 'Converted to {}', zh: '已换算为 {}' },
  'wider-range': { en: 'The site searches a wider range', zh: '该网站的搜索范围更宽' },
  'narrower-range': { en: 'The site searches a narrower range', zh: '该网站的搜索范围更窄' },
  'nearest-value': { en: 'The nearest value that the site offers', zh: '已取该网站最接近的值' },
  'open-end': {
    en: 'The site searches only between two ends, and one is left empty',
    zh: '该网站只能按区间搜索，其中一端留空',
  },
  'no-range': { en: 'The site cannot search this range', zh: '该网站无法搜索此范围' },
  'out-of-range': { en: 'The site accepts only {}', zh: '该网站只接受 {}' },
  'coarser-date': { en: 'The site takes a less precise date', zh: '该网站的日期精度较低' },
  'format-unknown': { en: 'The site names no date format', zh: '该网站未注明日期格式' },
  'name-split': { en: 'The split into first and last name is a guess', zh: '姓与名的拆分是推测的' },
  'count-split': { en: 'All are counted as “{}”', zh: '全部计入“{}”' },
  'count-rest': { en: 'The rest is counted as “{}”', zh: '其余计入“{}”' },
  'count-summed': { en: 'Added into “{}”', zh: '已合计到“{}”' },
  lost: { en: 'The site lost it on the way to the results', zh: '网站在显示结果前丢失了该条件' },
  'not-shown': {
    en: 'It was sent, but the result page does not show it as set, so the site may have ignored it',
    zh: '已发送，但结果页未显示该条件，网站可能忽略了它',
  },
  unencodable: {
    en: 'Some characters do not exist in {}, the site’s encoding',
    zh: '部分字符无法用该网站的 {} 编码表示',
  },
}

export type ReasonCode = keyof typeof REASON_TEXTS

export interface PlanReason {
  code: ReasonCode
  detail?: string
  other?: string
}

export const reasonText = ({ code, detail = '', other = '' }: PlanReason, language: 'en' | 'zh'): string =>
  REASON_TEXTS[code][language].replace(/\{(other)?\}/g, (_, isOther) => (isOther ? other : detail))
