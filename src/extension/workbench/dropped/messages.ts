import { defineMessages } from '../../shared/i18n.ts'

export const t = defineMessages({
  en: {
    empty: 'The file is empty.',
    'unmarked-utf-16': 'The file is UTF-16 without a byte order mark. Save it as UTF-8.',
    webarchive: 'The file is a Safari web archive, which cannot be read. In Safari, save the page as "Page Source".',
    notHtml: 'The file is not an HTML page.',
    tooLarge: (megabytes: number) => `The file is larger than ${megabytes} MB.`,
    damagedArchive: 'The MHTML archive is damaged, or holds no page.',
    tooSlow: (seconds: number) => `The page did not load within ${seconds} seconds.`,
  },
  zh_CN: {
    empty: '文件是空的。',
    'unmarked-utf-16': '该文件是没有字节顺序标记的 UTF-16，请另存为 UTF-8。',
    webarchive: '该文件是 Safari 网页归档，无法读取。请在 Safari 中将网页存储为“页面源码”。',
    notHtml: '该文件不是 HTML 网页。',
    tooLarge: (megabytes) => `文件超过 ${megabytes} MB。`,
    damagedArchive: 'MHTML 文件已损坏，或其中没有网页。',
    tooSlow: (seconds) => `网页未能在 ${seconds} 秒内加载。`,
  },
})
