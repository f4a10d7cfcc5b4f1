import { count, defineMessages } from '../../shared/i18n.ts'

export const t = defineMessages({
  en: {
    unifying: 'Building the unified form…',
    name: 'Name of this site',
    save: 'Save to library',
    saved: 'Saved',
    update: 'Saved. Click to store this reading again',
    joined: (sites: number) => `This page with ${count(sites, 'saved site')}.`,
    shipped: 'The built-in form for this domain. Save sites to make it your own.',
    alone: 'Save this page and others like it to search them all at once.',
    noDomain: 'No known domain. Choose one or name your own, then save.',
    openWorkbench: 'Open in the workbench',
    onThisPage: (label: string) => `On this page: ${label}`,
    legend: 'A number marks a field that this page has, as in the highlight.',
  },
  zh_CN: {
    unifying: '正在生成统一表单…',
    name: '网站名称',
    save: '保存到网站库',
    saved: '已保存',
    update: '已保存。点击可用本次读取的结果更新',
    joined: (sites) => `已合并本页与 ${sites} 个已保存的网站。`,
    shipped: '这是该领域的内置表单。保存网站后会按你的网站生成。',
    alone: '保存本页和同类网站后，即可同时搜索它们。',
    noDomain: '未识别出领域。请选择或新建一个领域后保存。',
    openWorkbench: '在工作台中打开',
    onThisPage: (label) => `本页对应：${label}`,
    legend: '带数字的字段是本页有的，编号与高亮一致。',
  },
})
