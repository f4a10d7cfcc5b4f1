// The readers of files speak English, on the command line too, and only an error's text comes back from the worker.
// Each phrase is replaced in turn. Field names and quotations from the file stay as they are.
const PHRASES: [english: RegExp, chinese: string][] = [
  [/^line (\d+): /, '第 $1 行：'],
  [/^line (\d+) or below: /, '第 $1 行或其后：'],
  [/^item (\d+) of the array on line (\d+): /, '第 $2 行数组的第 $1 项：'],
  [/^the file is empty$/, '文件是空的。'],
  [/^the file is larger than (\d+) MB$/, '文件超过 $1 MB。'],
  [/^this is not UTF-8 text$/, '这不是 UTF-8 文本。'],
  [/：this is neither a Formlens library nor a page schema$/, '：这既不是 Formlens 网站库，也不是页面模式。'],
  [/：expected JSON, but found (.*)\. Schemas are written by .*/s, '：应为 JSON，实际是 $1。'],
  [/：the JSON is damaged or cut short .*/s, '：JSON 已损坏或不完整。'],
  [
    /：formatVersion is (\S+), and this release reads (\d+)\. .*/,
    '：文件的格式版本是 $1，当前只能读取 $2。请更新 Formlens。',
  ],
  [/：(\S+) and (\S+) have one id$/, '：$1 与 $2 的 id 相同。'],
  [/：the record /, '：记录 '],
  [/：(\S+) is missing$/, '：缺少 $1。'],
  [/：(\S+) has none of the allowed shapes$/, '：$1 不符合任何一种允许的结构。'],
  [/：(\S+) is (.*); expected (.*)/s, '：$1 的值是 $2，应为 $3。'],
  [/^HowNet's sememe tree, line (\d+): .*/, '义原树第 $1 行：应为编号、义原（如 event|事件）及其上位义原的编号。'],
  [/^HowNet's sememe tree is empty\.$/, '义原树是空的。'],
  [/^HowNet's sememe tree has no sememe (\d+), which is the parent of (\d+)\.$/, '义原树缺少 $2 的上位义原 $1。'],
  [
    /^HowNet's sememe tree: the parents of (\d+) loop, or are more than (\d+)\.$/,
    '义原 $1 的上位义原构成循环，或超过 $2 层。',
  ],
  [/^HowNet's glossary, line (\d+): .*/, '词表第 $1 行：应为词、词性（如 N）及其义原。'],
  [/^HowNet's glossary is empty\.$/, '词表是空的。'],
]

/** Why a library file or HowNet's files were refused. Any other text is left as it is. */
export const inChinese = (cause: string): string =>
  PHRASES.reduce((text, [english, chinese]) => text.replace(english, chinese), cause)
