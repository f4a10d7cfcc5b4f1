import { expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outlineAll } from '../support/outline.ts'

const chromium = useBrowser()

const STYLE = `<style>aside{width:240px}label{display:block}.shut{max-height:0;overflow:hidden}.h{cursor:pointer}
  .t,.t:not(:checked)~div{display:none}.w{display:inline-block;width:160px;border:1px solid;padding:4px}</style>`

type Facet = (caption: string, options: string, open: boolean) => string

const hiddenUnless = (open: boolean) => (open ? '' : 'hidden')
const FOLDS: Record<string, Facet> = {
  details: (caption, options, open) =>
    `<details ${open ? 'open' : ''}><summary>${caption}</summary>${options}</details>`,
  'a button': (caption, options, open) =>
    `<div><button type="button" aria-expanded="${open}">${caption}</button><div ${hiddenUnless(open)}>${options}</div></div>`,
  'no height': (caption, options, open) =>
    `<div><div class="h">${caption}</div><div class="${open ? '' : 'shut'}">${options}</div></div>`,
  'a checkbox and a style sheet': (caption, options, open) =>
    `<div><input class="t" type="checkbox" id="${caption}" ${open ? 'checked' : ''}><label for="${caption}">${caption}</label><div>${options}</div></div>`,
  'a role around it all': (caption, options, open) =>
    `<div role="button"><span>${caption}</span><div ${hiddenUnless(open)}>${options}</div></div>`,
}
const FACETS = {
  English: { Brand: ['Acme', 'Borel'], RAM: ['4GB', '6GB', '8GB'], Colour: ['Red', 'Blue'] },
  Chinese: { 品牌: ['华为', '小米'], 运行内存: ['4GB', '6GB', '8GB'], 颜色: ['红色', '蓝色'] },
}

const sidebar = (html: string) =>
  `<!doctype html>${STYLE}<aside><form action="/s"><p><label>Keywords <input name="q"></label></p>${html}<button>Search</button></form></aside>`
const ticks = (name: string, texts: string[], type = 'checkbox') =>
  texts.map((text) => `<label><input type="${type}" name="${name}" value="${text}">${text}</label>`).join('')
const read = async (html: string) => outlineAll(await chromium.extract(sidebar(html))).slice(1)

const cases = Object.keys(FOLDS).flatMap((fold) => Object.keys(FACETS).map((language) => [fold, language]))

test.each(cases)('facets folded by %s are named by their captions, in %s', async (fold, language) => {
  const facets: [string, string[]][] = Object.entries(FACETS[language])
  const html = facets.map(([caption, texts], at) => FOLDS[fold](caption, ticks(`f${'abc'[at]}`, texts), at === 0))
  expect(await read(html.join(''))).toEqual(
    facets.map(([caption, texts], at) => `${caption}: enum [f${'abc'[at]}] = ${texts.join(', ')}`),
  )
})

test.each([
  ['in its label', '<label><input type="checkbox" name="r" hidden>RAM<div hidden><b>4GB</b><b>6GB</b></div></label>'],
  [
    'in the element that labels it',
    '<div id="l">RAM<div class="shut"><b>4GB</b><b>6GB</b></div></div><div class="w" role="combobox" aria-labelledby="l"></div>',
  ],
  ['before it', '<div>RAM</div><div class="shut"><span>4GB</span><span>6GB</span></div><input name="r">'],
])('folded options %s are no part of a name', async (_, html) => {
  const schema = await chromium.extract(sidebar(html))
  expect(schema.forms[0].attributes[1].label).toBe('RAM')
  expect(JSON.stringify(schema)).not.toContain('4GB6GB')
})

test.each([
  ['the chosen option', FOLDS['a button']('Economy', ticks('c', ['Economy', 'Business'], 'radio'), false)],
  ['"Show more"', FOLDS['a button']('Show more', ticks('c', ['Corax', 'Delta']), false)],
  [
    'the caption of several facets',
    FOLDS.details('Narrow it', `<h4>Brand</h4>${ticks('b', ['A', 'B'])}<h4>Size</h4>${ticks('s', ['S', 'M'])}`, false),
  ],
])('%s names no folded options', async (_, html) => {
  expect((await read(html)).filter((line) => /\[[cbs][ \]]/.test(line))).toEqual([])
})

const behindHandle = (label: string, name: string, shown: string, value = '') =>
  `<div><label for="${name}">${label}</label><div class="w" tabindex="0"><label>${shown}</label></div><input id="${name}" name="${name}" type="date" value="${value}" hidden></div>`

test('dates behind drawn handles are a range', async () => {
  const html = behindHandle('Lent since', 'since', 'Pick a day') + behindHandle('Lent until', 'until', 'Pick a day')
  expect(await read(html)).toEqual([expect.stringMatching(/^Lent.*: date \[since\/min until\/max\]$/)])
})

test('the date on a handle stays out of the schema', async () => {
  const schema = await chromium.extract(sidebar(behindHandle('入住', 'day', '17 March 2031', '2031-03-17')))
  expect(outlineAll(schema)[1]).toBe('入住: date [day]')
  expect(JSON.stringify(schema)).not.toMatch(/2031|March/)
})

test('a slider stands for the box that it hides, and a trap has nothing that stands for it', async () => {
  const slider = '<span class="irs" style="display:block;height:30px"><span>0</span> <span>900</span></span>'
  const html = `<h4>Price</h4><div>${slider}<input name="p" hidden></div><div><span>Leave empty</span><input name="trap" hidden></div>`
  expect(await read(html)).toEqual(['Price: money [p]'])
})
