import type { Kind, Operator, Role, ValueType } from '../../schema/vocabulary.ts'
import { defineMessages } from './i18n.ts'

interface Terms {
  kinds: Record<Kind, string>
  types: Record<ValueType, string>
  roles: Record<Role, string>
  operators: Record<Operator, string>
  unlabelled: string
  corrected: string
}

/** The schema's vocabulary as people read it. */
export const terms = defineMessages<Terms>({
  en: {
    kinds: {
      search: 'Search',
      login: 'Sign-in',
      registration: 'Registration',
      recovery: 'Password recovery',
      contact: 'Contact',
      subscribe: 'Subscription',
      order: 'Order',
      other: 'Other',
    },
    types: {
      text: 'Text',
      number: 'Number',
      money: 'Money',
      date: 'Date',
      time: 'Time',
      enum: 'Choice',
      boolean: 'Yes/no',
    },
    roles: { condition: 'Condition', sort: 'Sorting', paging: 'Paging', display: 'Display' },
    operators: {
      contains: 'contains',
      equals: 'equals',
      'starts-with': 'starts with',
      'all-words': 'all words',
      'any-word': 'any word',
      phrase: 'phrase',
      between: 'between',
      'at-least': 'at least',
      'at-most': 'at most',
      'one-of': 'one of',
    },
    unlabelled: 'No label',
    corrected: 'Corrected',
  },
  zh_CN: {
    kinds: {
      search: '搜索',
      login: '登录',
      registration: '注册',
      recovery: '找回密码',
      contact: '联系',
      subscribe: '订阅',
      order: '下单',
      other: '其他',
    },
    types: { text: '文本', number: '数字', money: '金额', date: '日期', time: '时间', enum: '选项', boolean: '是/否' },
    roles: { condition: '条件', sort: '排序', paging: '分页', display: '显示' },
    operators: {
      contains: '包含',
      equals: '等于',
      'starts-with': '开头是',
      'all-words': '全部词',
      'any-word': '任一词',
      phrase: '完整短语',
      between: '介于',
      'at-least': '不低于',
      'at-most': '不高于',
      'one-of': '多选',
    },
    unlabelled: '无标签',
    corrected: '已更正',
  },
})

const DOMAINS = new Map(
  Object.entries(
    defineMessages({
      en: {
        airfare: 'Flights',
        automobiles: 'Cars',
        books: 'Books',
        'car-rentals': 'Car rentals',
        hotels: 'Hotels',
        jobs: 'Jobs',
        movies: 'Movies',
        music: 'Music',
        'online-judge': 'Online judges',
        'real-estate': 'Real estate',
      },
      zh_CN: {
        airfare: '机票',
        automobiles: '汽车',
        books: '图书',
        'car-rentals': '租车',
        hotels: '酒店',
        jobs: '招聘',
        movies: '电影',
        music: '音乐',
        'online-judge': '在线评测',
        'real-estate': '房产',
      },
    }),
  ),
)

/** A shipped domain's name in the views' language; the user's own as they typed it. */
export const domainName = (domain: string): string => DOMAINS.get(domain) ?? domain
