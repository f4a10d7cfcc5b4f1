import { Phrase } from '../../language/cues/phrase.ts'

/** Whether a text stands directly after a control, and directly before one. */
export interface Place {
  after: boolean
  before: boolean
}

const LONGEST = 300
const MAY_SPLIT = /[\u00a0\u3000:：)）].|[.;,，；] .*[:：]|\d.*[.,，。；]|\S {3,}\S|[\u3400-\u9fff]\s+[\u3400-\u9fff]/s
// Szerző&nbsp;&nbsp;&nbsp;Cím, but not the padding in 作　　者.
const HARD_SPACES = /(?:\s*[\u00a0\u3000]){3,}\s*/g
const PADDED_HAN = /^\s*[\u3400-\u9fff](\s+[\u3400-\u9fff]){1,2}\s*[:：]?\s*$/
const SPACES = / {3,}/g
// Author: Title:
const COLON_BEFORE_LABEL = /(?<=\S[:：])\s+(?=[^:：]{1,30}[:：]\s*$)/g
// Price: from [ ]
const COLON_BEFORE_WORD = /(?<=[^\s\d]:)\s+(?=[^:：(（]{1,16}$)|(?<=：)\s*(?=[^:：(（\s][^:：]{0,8}$)/g
// [ ] (surname first) Title [ ], and [ ] km. Town: [ ]
const END_OF_REMARK = /(?<=^\s*[(（][^()]*[)）])\s*(?=[^\s:：*])|(?<=^\s*[^\s.]{1,6}[.;,，；])\s+(?=.*[:：]\s*$)/g
// Showing 1–20 of 431. Show [ ], and 共308筆，每頁顯示 [ ]
const END_OF_COUNT = /(?<=\d.*(?:[.,] |[，。；]))\s*(?=[^\s\d.,，。；][^\d.,，。；]{1,20}$)/g
// Chinese has no spaces within a label: [x] 包邮 共96件, and [x] 同义词 排序： [ ]
const BETWEEN_HAN = /(?<=[\u3400-\u9fff]{2})\s+(?=[\u3400-\u9fff]{2}|共\s*\d)/g
// 共214筆 排序： [ ], and [ ] 元 面积 [ ]
const BEFORE_HAN_LABEL = /(?<=\d\s*[\u3400-\u9fff]+|^\s*[元万萬筆条岁天])\s+(?=[\u3400-\u9fff]{2,}[:：]?\s*$)/g

function gapsIn(data: string, { after, before }: Place, parent: Element): RegExp[] {
  const gaps = [HARD_SPACES, COLON_BEFORE_LABEL]
  if (after) gaps.push(BETWEEN_HAN)
  if (before) gaps.push(BEFORE_HAN_LABEL, after ? END_OF_REMARK : END_OF_COUNT)
  const phrase = before && /[:：]\s*\S/.test(data) && new Phrase(data)
  if (phrase && (after ? phrase.endsWith('min') : !phrase.startsWith('example'))) gaps.push(COLON_BEFORE_WORD)
  if (/\S {3,}\S/.test(data) && getComputedStyle(parent).whiteSpace.startsWith('pre')) gaps.push(SPACES)
  return gaps
}

/** Where each label in a text node starts, for one node may hold several. */
export function cutsIn(data: string, place: Place, parent: Element): number[] {
  const cuts = [0]
  if (data.length >= LONGEST || !MAY_SPLIT.test(data.trim()) || PADDED_HAN.test(data)) return cuts
  for (const gap of gapsIn(data, place, parent)) for (const { index } of data.matchAll(gap)) cuts.push(index)
  return [...new Set(cuts)].sort((a, b) => a - b)
}
