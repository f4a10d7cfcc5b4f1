import { defineMessages } from './i18n.ts'

// A schema's warnings are English, whoever made it. Each is known by its opening words, and # stands for its numbers
// in turn. What the pattern's group holds is put after the text.
const TRANSLATIONS = defineMessages<[opening: RegExp, text: string][]>({
  en: [],
  zh_CN: [
    [/^Forms that are not drawn/, '已略过 # 个未显示的表单。在页面上展开后即可读取。'],
    [/^The page has \d+ controls/, '本页有 # 个控件，已略过最不像搜索表单的 # 个。'],
    [/^The page has more than \d+ options/, '本页的选项超过 # 个，每个列表只保留了前 # 项。'],
    [/^Part of the page's address/, '已略去本页网址的一部分，因为其中可能含有搜索内容或个人信息。'],
    [/^A framed file outside/, '已略过一个不在本页 _files 文件夹内的框架文件。请把它作为单独的页面读取。'],
    [/^There was not time to look/, '时间不够，未能查看所有面板和列表。'],
    [/^A panel or list that was opened/, '有一个打开的面板或列表未能重新收起。'],
    [/^Corrections that no longer fit/, '有 # 项更正已不适用于此表单，未予应用。'],
    [/^A frame could not be read: (.*)/, '无法读取此框架：'],
    [/^Frames and shadow roots more than/, '已略过嵌套超过 # 层的框架和 shadow root。'],
  ],
})

export function translateWarning(warning: string): string {
  const numbers: string[] = warning.match(/\d+/g) ?? []
  const [opening, text] = TRANSLATIONS.find(([opening]) => opening.test(warning)) ?? []
  if (!opening || !text) return warning
  return text.replaceAll('#', () => numbers.shift() ?? '') + (opening.exec(warning)?.[1] ?? '')
}
