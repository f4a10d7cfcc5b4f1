import { defineMessages } from '../../shared/i18n.ts'

export const t = defineMessages({
  en: {
    empty: 'The file is empty.',
    notHtml: 'The file is not an HTML page.',
    tooLarge: (megabytes: number) => `The file is larger than ${megabytes} MB.`,
    damagedArchive: 'The MHTML archive is damaged, or holds no page.',
    tooSlow: (seconds: number) => `The page did not load within ${seconds} seconds.`,
  },
  zh_CN: {
    empty: '文件是空的。',
    notHtml: '该文件不是 HTML 网页。',
    tooLarge: (megabytes) => `文件超过 ${megabytes} MB。`,
    damagedArchive: 'MHTML 文件已损坏，或其中没有网页。',
    tooSlow: (seconds) => `网页未能在 ${seconds} 秒内加载。`,
  },
})
