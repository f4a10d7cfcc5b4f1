import { expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outlineAll } from '../support/outline.ts'

const chromium = useBrowser()

const STYLE =
  '<style>.w{display:inline-block;border:1px solid;padding:3px 8px;min-width:120px}.w input{border:0}</style>'
const inForm = (html: string) =>
  `<!doctype html>${STYLE}<form action="/s"><p>Keywords <input name="q"></p>${html}<p><button>Search</button></p></form>`
const COLOURS = '<option value="">Any<option value="r">Red<option value="g">Green'
const thumb = (now: number, more = '') =>
  `<div role="slider" tabindex="0" aria-valuemin="0" aria-valuemax="900" aria-valuenow="${now}" ${more} style="position:absolute;left:${now / 10}%;top:-5px;width:14px;height:14px"></div>`
const track = (thumbs: string) => `<div style="position:relative;width:240px;height:4px;margin:12px 0">${thumbs}</div>`
const days = Array.from({ length: 30 }, (_, at) => `<a href="#">${at + 1}</a>`).join(' ')
const brands = ['Acme', 'Bolt', 'Corax', 'Delta']
  .map((name) => `<div><label><input type="checkbox" name="b" value="${name}">${name}</label></div>`)
  .join('')

test.each([
  [
    'a select behind a combobox with a filter box',
    `<div>Colour <select name="c" hidden>${COLOURS}</select><div class="w" role="combobox"><span>Any</span> <input size="4"></div></div>`,
    ['Colour: enum [c] = Red, Green'],
  ],
  [
    'a select after its button and its closed menu',
    `<div>Colour <span><button type="button">Any</button><ul hidden><li>Red</ul><select name="c" style="opacity:0;width:1px">${COLOURS}</select></span></div>`,
    ['Colour: enum [c] = Red, Green'],
  ],
  ['a hidden select with nothing in its place', `<div><select name="c" hidden>${COLOURS}</select></div>`, []],
  [
    'a button that a label names, with its carrier',
    '<div><label for="b">Colour</label> <button id="b" type="button">Red</button><input type="hidden" name="c" value="r"></div>',
    ['Colour: enum [<combobox> c/carrier] …'],
  ],
  [
    'a combobox with its closed list',
    '<div><span id="l">Colour</span> <div class="w" role="combobox" aria-labelledby="l" aria-controls="o">Red</div><ul id="o" role="listbox" hidden><li role="option">Red<li role="option">Green</ul></div>',
    ['Colour: enum [<combobox>] = Red, Green'],
  ],
  [
    'a combobox that shows its own name',
    '<div class="w" role="combobox" aria-label="Work site">Work site</div>',
    ['Work site: enum [<combobox>] …'],
  ],
  [
    'a select behind a bare prompt',
    `<div>Colour <select name="c" hidden>${COLOURS}</select><div class="w">Select…</div></div>`,
    ['Colour: enum [c] = Red, Green'],
  ],
  [
    'a select behind a bare filter box',
    `<div>Colour <select name="c" hidden>${COLOURS}</select><div class="w"><input placeholder="Filter"></div></div>`,
    ['Colour: enum [c] = Red, Green'],
  ],
  [
    'a select in a combobox with its chips and its filter box',
    `<div>Colour <div class="w" role="combobox"><select name="c" multiple hidden><option selected>Red<option>Green</select><span role="listbox">Red</span> <input size="4"></div></div>`,
    ['Colour: enum [c] = Red, Green'],
  ],
  [
    'a select in a combobox that holds its label too',
    `<div class="w" role="combobox"><label for="i">Colour</label><div><select name="c" hidden>${COLOURS}</select><input id="i" role="combobox"></div></div>`,
    ['Colour: enum [c] = Red, Green'],
  ],
  [
    'a box of no width after a row of chips',
    '<div>Topic <div class="w"><span><b style="background:#ddd">migraine</b></span><input name="t" style="width:0;padding:0"></div></div>',
    ['Topic: text [t]'],
  ],
  [
    'an emptied select behind a box that has copied its type',
    '<div>Colour <select name="c" hidden><option value=""></select><div class="w"><input type="select-one"></div></div>',
    ['Colour: enum [c] …'],
  ],
  [
    'hidden radios before the elements that draw them',
    `<div>成色 ${['全新', '二手'].map((text) => `<input type="radio" name="c" hidden><div class="w" style="cursor:pointer"><i></i>${text}</div>`).join('')}</div>`,
    ['成色: enum [c] = 全新, 二手'],
  ],
  ['a hidden checkbox before a plain text', '<div><input type="checkbox" name="c" hidden><div>Welcome</div></div>', []],
  [
    'a box that has shrunk to its cursor after a chip',
    '<div>Topic <div class="w"><span style="background:#ddd">migraine</span><input name="t" style="width:4px;padding:0"></div></div>',
    ['Topic: text [t]'],
  ],
  [
    'a standing listbox',
    '<div id="l">Colour</div><ul class="w" role="listbox" aria-labelledby="l" aria-multiselectable="true"><li role="option">Red<li role="option">Green</ul>',
    ['Colour: enum [<listbox>] = Red, Green'],
  ],
  [
    'an open list with a filter box and checkboxes',
    `<div>Colour <div class="w" role="combobox" aria-expanded="true" aria-controls="o">Any</div></div>
     <div style="position:absolute;left:300px;top:60px"><input placeholder="Filter"><ul id="o" role="listbox"><li role="option"><input type="checkbox">Red<li role="option"><input type="checkbox">Green</ul></div>`,
    ['Colour: enum [<combobox>] = Red, Green'],
  ],
  [
    'an ARIA radio group, checkbox and switch',
    `<div role="radiogroup">Condition <span class="w" role="radio" aria-checked="true">New</span> <span class="w" role="radio">Used</span></div>
     <p><span class="w" role="checkbox">Only in stock</span></p>
     <p><span id="l">Free delivery</span> <button type="button" role="switch" aria-labelledby="l">Off</button></p>`,
    [
      'Condition: enum [<radio>] = New, Used',
      'Only in stock: boolean [<checkbox>]',
      'Free delivery: boolean [<switch>]',
    ],
  ],
  [
    'radios that are moved away from their marks',
    `<p>Trip ${['Single', 'Return'].map((text) => `<span class="w" style="min-width:0;height:8px"><input type="radio" name="t" style="position:absolute;left:-9999px"></span> ${text}`).join(' ')}</p>`,
    ['Trip: enum [t] = Single, Return'],
  ],
  [
    'a see-through box over its drawn text',
    '<div>Check-in <span class="w" style="position:relative"><input name="d" style="opacity:0;position:absolute;inset:0;width:100%"><span style="display:block">17 March</span></span></div>',
    ['Check-in: date [d]'],
  ],
  ['a slider', `<div>Weight${track(thumb(640))}</div>`, ['Weight: number [<slider>] = 0..900']],
  [
    'a slider with two thumbs, its figures and its carriers',
    `<div>Price: $120 – $640${track(thumb(120) + thumb(640))}<input type="hidden" name="lo" value="120"><input type="hidden" name="hi" value="640"></div>`,
    ['Price: money [<slider>/min lo/carrier <slider>/max hi/carrier] = 0..900'],
  ],
  [
    'a slider that two boxes repeat',
    `<div>Price <input name="lo" size="4" value="120"> to <input name="hi" size="4" value="640">${track(thumb(120) + thumb(640))}</div>`,
    ['Price: money [lo/min hi/max]'],
  ],
  [
    'two native sliders laid over each other',
    '<div>Price</div><div style="position:relative;height:24px"><input type="range" name="a" max="900" style="position:absolute"><input type="range" name="b" max="900" style="position:absolute"></div>',
    ['Price: money [a/min b/max] = 0..900'],
  ],
  [
    'an open calendar',
    `<p>Date <input name="d"></p><div style="position:absolute;left:300px;top:40px;width:180px"><div><select><option>May<option>June</select><select><option>2027</select></div><div>${days}</div></div>`,
    ['Date: date [d]'],
  ],
  [
    "a facet's filter box",
    `<div style="width:220px"><h4>Brand</h4><input placeholder="Find a brand">${brands}</div>`,
    ['Brand: enum [b] = Acme, Bolt, Corax, Delta'],
  ],
  [
    'an editable element',
    '<div>Author <div class="w" contenteditable>Austen</div></div>',
    ['Author: text [<textbox>]'],
  ],
])('reads %s', async (_, html, lines) => {
  expect(outlineAll(await chromium.extract(inForm(html)))).toEqual(['Keywords: text [q]', ...lines])
})

test.each([
  '<p style="position:absolute;left:-9999px">Website <input name="w"></p>',
  '<p><input name="w" tabindex="-1" style="position:absolute;left:9999px"></p>',
  '<p style="height:0;overflow:hidden">Website <input name="w"></p>',
  '<p><input name="w" style="width:0;height:0"></p>',
  '<input name="w" style="opacity:0;position:absolute"><p>Fill in one field or more, then press the button.</p>',
  '<p><input name="w" tabindex="-1" style="position:absolute;clip:rect(0 0 0 0)"></p>',
  '<p><input name="w" tabindex="-1" style="position:absolute;top:16px;z-index:-1"></p>',
  '<p><input name="w" tabindex="-1" aria-hidden="true" style="border:0"></p>',
  '<p><input name="w" style="transform:scale(0)"></p>',
  '<p><input type="checkbox" name="w" style="display:none"></p>',
  '<p><b style="background:#ddd">Offers</b><input name="url" style="opacity:0;border:0"></p>',
])('takes no trap for a field: %s', async (html) => {
  expect(outlineAll(await chromium.extract(inForm(html)))).toEqual(['Keywords: text [q]'])
})
