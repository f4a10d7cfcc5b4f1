import { expect, test } from 'vitest'
import { inChinese } from '../../src/extension/library/in-chinese.ts'
import { readLibraryFile } from '../../src/extension/library/read-file.ts'
import { readHowNet } from '../../src/language/hownet/read-hownet.ts'

const causeOf = async (read: () => unknown) =>
  Promise.resolve()
    .then(read)
    .catch(({ message }) => inChinese(message))

test.each([
  ['', '文件是空的。'],
  [new Uint8Array([0xff, 0x41]), '这不是 UTF-8 文本。'],
  ['<html>', '第 1 行：应为 JSON，实际是 "<html>"。'],
  ['\n{"forms": [', '第 2 行：JSON 已损坏或不完整。'],
  ['[{}]', '第 1 行数组的第 1 项：这既不是 Formlens 网站库，也不是页面模式。'],
  ['{"forms": [], "formatVersion": 99}', '第 1 行：文件的格式版本是 99，当前只能读取 1。请更新 Formlens。'],
  ['{"forms": [], "formatVersion": 1}', '第 1 行：缺少 url。'],
  ['{"forms": [], "formatVersion": 1, "url": 5}', '第 1 行：url 的值是 5，应为 string。'],
])('the import of %j is refused in Chinese', async (content, cause) => {
  expect(await causeOf(() => readLibraryFile(new Blob([content])))).toBe(cause)
})

test.each([
  ['', '', '义原树是空的。'],
  ['', 'x', '义原树第 1 行：应为编号、义原（如 event|事件）及其上位义原的编号。'],
  ['', '1 a|甲 2', '义原树缺少 1 的上位义原 2。'],
  ['', '1 a|甲 2\n2 b|乙 1', '义原 1 的上位义原构成循环，或超过 100 层。'],
  ['', '0 a|甲 0', '词表是空的。'],
  ['x', '0 a|甲 0', '词表第 1 行：应为词、词性（如 N）及其义原。'],
])('the glossary %j with the sememes %j is refused in Chinese', async (glossary, sememes, cause) => {
  expect(await causeOf(() => readHowNet(glossary, sememes))).toBe(cause)
})
