import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { expect, test } from 'vitest'
import { guessEncoding } from '../../src/extension/workbench/dropped/guess-encoding.ts'

const JAPANESE = '書名または著者の名前を入力して、検索ボタンを押してください。'
const utf8 = () => (text: string) => new TextEncoder().encode(text)

test.each([
  ['utf-8', utf8, 'Éditeur'],
  ['gbk', createMultibyteEncoder, '关键字 时间 分类 精确搜索'],
  ['big5', createMultibyteEncoder, '請輸入書名或作者的名字，然後按下搜尋按鈕。'],
  ['shift_jis', createMultibyteEncoder, JAPANESE],
  ['euc-jp', createMultibyteEncoder, JAPANESE],
  ['iso-2022-jp', createMultibyteEncoder, JAPANESE],
  ['euc-kr', createMultibyteEncoder, '책 제목이나 저자의 이름을 입력하고 검색 버튼을 누르세요.'],
  ['windows-1251', createSinglebyteEncoder, 'Введите название книги или имя автора'],
  ['windows-1252', createSinglebyteEncoder, 'Bücher über Städte und Länder'],
  ['windows-1252', createSinglebyteEncoder, 'Price in £, © 2004'],
  ['windows-1252', createSinglebyteEncoder, 'Title'],
])('%s is guessed, however much markup is around the text (%#)', async (encoding, encoder, text) => {
  const page = `${'<div class="row"></div>\n'.repeat(3000)}<p>${text}</p>`
  expect(await guessEncoding(encoder(encoding)(page))).toBe(encoding)
})
