import { defineMessages } from '../../shared/i18n.ts'

export const t = defineMessages({
  en: {
    workbench: 'Workbench',
    allSites: 'All sites',
    domains: 'Domains',
    unsorted: 'No domain',
    tools: 'Tools',
    batch: 'Batch',
    hownet: 'HowNet',
    unreadable: 'The library could not be opened',
    undo: 'Undo',
    dismiss: 'Dismiss',
    working: 'Working…',
    filter: 'Filter',
    noMatch: 'Nothing matches the filter.',
  },
  zh_CN: {
    workbench: '工作台',
    allSites: '全部网站',
    domains: '领域',
    unsorted: '未分类',
    tools: '工具',
    batch: '批量提取',
    hownet: '知网 HowNet',
    unreadable: '无法打开网站库',
    undo: '撤销',
    dismiss: '关闭',
    working: '正在处理…',
    filter: '筛选',
    noMatch: '没有符合筛选条件的内容。',
  },
})
