import { count, defineMessages } from '../shared/i18n.ts'

export const t = defineMessages({
  en: {
    form: 'Unified form',
    any: 'Any',
    from: 'From',
    to: 'To',
    yes: 'Yes',
    matchMode: 'Match',
    unit: 'Unit',
    more: (left: number) => `Show ${count(left, 'rarer field')}`,
    clear: 'Clear',
  },
  zh_CN: {
    form: '统一表单',
    any: '不限',
    from: '从',
    to: '到',
    yes: '是',
    matchMode: '匹配方式',
    unit: '单位',
    more: (left) => `显示另外 ${left} 个较少见的字段`,
    clear: '清空',
  },
})
