/** Why a condition is not exact, in the two languages of the views. `{}` stands for the reason's detail. */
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
  'empty-range': { en: 'The range ends before it starts', zh: '范围的下限大于上限' },
  'other-currency': { en: 'The site prices in {}', zh: '该网站以 {} 计价' },
  'currency-unknown': { en: 'The site names no currency', zh: '该网站未注明币种' },
  'other-unit': { en: 'The site measures in {}', zh: '该网站的单位是 {}' },
  'unit-unknown': { en: 'The site names no unit', zh: '该网站未注明单位' },
  converted: { en: 'Converted to {}', zh: '已换算为 {}' },
  'wider-range': { en: 'The site searches a wider range', zh: '该网站的搜索范围更宽' },
  'narrower-range': { en: 'The site searches a narrower range', zh: '该网站的搜索范围更窄' },
  'nearest-value': { en: 'The nearest value that the site offers', zh: '已取该网站最接近的值' },
  'no-range': { en: 'The site cannot search this range', zh: '该网站无法搜索此范围' },
  'out-of-range': { en: 'The site accepts only {}', zh: '该网站只接受 {}' },
  'coarser-date': { en: 'The site takes a less precise date', zh: '该网站的日期精度较低' },
  'format-unknown': { en: 'The site names no date format', zh: '该网站未注明日期格式' },
  'name-split': { en: 'The split into first and last name is a guess', zh: '姓与名的拆分是推测的' },
  'count-split': { en: 'All are counted as “{}”', zh: '全部计入“{}”' },
  'count-summed': { en: 'Added into “{}”', zh: '已合计到“{}”' },
  unencodable: {
    en: 'Some characters do not exist in {}, the site’s encoding',
    zh: '部分字符无法用该网站的 {} 编码表示',
  },
}

export type ReasonCode = keyof typeof REASON_TEXTS

export interface Reason {
  code: ReasonCode
  detail?: string
}

export const reasonText = ({ code, detail = '' }: Reason, language: 'en' | 'zh'): string =>
  REASON_TEXTS[code][language].replace('{}', () => detail)
