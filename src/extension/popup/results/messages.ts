import { count, defineMessages } from '../../shared/i18n.ts'

export const t = defineMessages({
  en: {
    rows: (rows: number, total: number | null) =>
      total && total > rows ? `${rows} of ${count(total, 'result')}` : count(rows, 'result'),
    pages: (pages: number) => `from ${count(pages, 'page')}`,
    list: 'List to read',
    noList: 'Choose a list…',
    listOption: (rows: number, sample: string) => `${count(rows, 'row')}: ${sample}`,
    none: 'No results on this page',
    noneAdvice: 'Search on the site first. If there are results that Formlens missed, choose their list.',
    inFrame: 'The results may be in a frame',
    inFrameAdvice:
      'Part of this page comes from another site. If the results are there, open that frame in a tab of its own.',
    nextPage: 'Next page',
    nextPages: (pages: number) => `Next ${pages} pages`,
    turnsTab: 'Turns the pages in this tab, and adds their rows',
    turning: (page: number) => `reading page ${page}…`,
    stop: 'Stop',
    whole: 'No more pages',
    save: (format: string) => `Save as ${format}`,
  },
  zh_CN: {
    rows: (rows, total) => (total && total > rows ? `${rows} 条结果，共 ${total} 条` : `${rows} 条结果`),
    pages: (pages) => `来自 ${pages} 页`,
    list: '要读取的列表',
    noList: '选择列表…',
    listOption: (rows, sample) => `${rows} 行：${sample}`,
    none: '本页没有结果',
    noneAdvice: '请先在网站上搜索。如果 Formlens 漏掉了结果，请选择它们所在的列表。',
    inFrame: '结果可能在框架中',
    inFrameAdvice: '本页有部分内容来自其他网站。如果结果在那里，请在新标签页中单独打开该框架。',
    nextPage: '下一页',
    nextPages: (pages) => `后 ${pages} 页`,
    turnsTab: '在此标签页中翻页，并加入各页的结果',
    turning: (page) => `正在读取第 ${page} 页…`,
    stop: '停止',
    whole: '没有更多页了',
    save: (format) => `保存为 ${format}`,
  },
})
