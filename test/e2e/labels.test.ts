import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { choices, outline, searchForm, select, tableRows } from '../support/summaries.ts'

const chromium = useBrowser()
const read = async (body: string, options = {}) => (await chromium.extract(searchForm(body), options)).forms[0]
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=='
const WANTED = ['Szerző: a', 'Cím: b', 'Kiadó: c']
const LABELS = ['Szerző', 'Cím', 'Kiadó']
const BOXES = ['a', 'b', 'c'].map((name) => `<input name="${name}">`)
const each = (draw) => LABELS.map((label, at) => draw(label, BOXES[at], at)).join('')

describe('in a language whose words we do not know', () => {
  test.each([
    ['left', 'left', tableRows(...LABELS.map((label, at) => [label, BOXES[at]]))],
    ['above', 'above', each((label, box) => `${label}<br>${box}<br>`)],
    [
      'below',
      'below',
      `<div style="display:flex;gap:20px">${each((label, box) => `<div>${box}<br>${label}</div>`)}</div>`,
    ],
    ['below, stacked', 'below', each((label, box) => `<p>${box}<br><small>${label}</small></p>`)],
    ['in the row below', 'below', tableRows(BOXES, LABELS)],
    ['to the right', 'right', each((label, box) => `<p>${box} ${label}</p>`)],
    ['column headings', 'column-heading', tableRows(LABELS, BOXES)],
    [
      'floating',
      'floating',
      each(
        (label, box) =>
          `<p style="position:relative">${box}<i style="position:absolute;left:6px;top:1px">${label}</i></p>`,
      ),
    ],
    [
      'reordered by CSS',
      'left',
      each(
        (label, box) =>
          `<div style="display:flex;gap:9px">${box}<span style="order:-1;width:70px">${label}</span></div>`,
      ),
    ],
    [
      'placed absolutely',
      'left',
      `<div style="height:120px">${BOXES.map((box, at) => `<div style="position:absolute;left:120px;top:${20 + 30 * at}px">${box}</div>`).join('')}${LABELS.map(
        (label, at) => `<b style="position:absolute;left:20px;top:${20 + 30 * at}px">${label}</b>`,
      )
        .reverse()
        .join('')}</div>`,
    ],
    [
      'images',
      'left',
      tableRows(...LABELS.map((label, at) => [`<img src="${PIXEL}" width=60 height=18 alt="${label}">`, BOXES[at]])),
    ],
    ['placeholders', 'prompt', each((label, box) => box.replace('>', ` placeholder="${label}">`))],
    ['aria-labels', 'aria', each((label, box) => box.replace('>', ` aria-label="${label}">`))],
    ['one run that holds them all', 'above', `${LABELS.join('&nbsp;'.repeat(34))}<br>${BOXES.join(' ')}`],
    [
      'one preformatted run',
      'above',
      `<pre style="margin:0">${LABELS.map((label) => label.padEnd(23)).join('')}</pre>${BOXES.join(' ')}`,
    ],
  ])('%s', async (_, source, body) => {
    const form = await read(body)
    expect(outline(form)).toEqual(WANTED)
    expect(form.controls[1].labelSource).toBe(source)
  })

  test('right to left', async () => {
    const form = await read(`<div dir="rtl">المؤلف ${BOXES[0]} العنوان ${BOXES[1]} الناشر ${BOXES[2]}</div>`)
    expect(outline(form)).toEqual(['المؤلف: a', 'العنوان: b', 'الناشر: c'])
    expect(form.controls.slice(0, 3).map(({ column }) => column)).toEqual([1, 2, 3])
  })
})

describe('declared labels that are wrong', () => {
  const withId = (box, at) => box.replace('>', ` id="i${at}">`)
  test.each([
    ['all for one control', each((label, box, at) => `<p><label for="i0">${label}</label> ${withId(box, at)}</p>`)],
    [
      'each for the next',
      each((label, box, at) => `<p><label for="i${(at + 1) % 3}">${label}</label> ${withId(box, at)}</p>`),
    ],
    [
      'swapped in a table',
      tableRows(...LABELS.map((label, at) => [`<label for="i${2 - at}">${label}</label>`, withId(BOXES[at], at)])),
    ],
    ['a copied aria-label', each((label, box) => `<p>${label} ${box.replace('>', ' aria-label="Szerző">')}</p>`)],
  ])('%s', async (_, body) => {
    const form = await read(body)
    expect(outline(form)).toEqual(WANTED)
  })

  test('the accessible name is kept where it differs', async () => {
    const form = await read(
      '<p>Author <input name="a" aria-label="input-1"></p><p><label>Title <input name="t"></label></p>',
    )
    expect(form.controls.slice(0, 2).map((control) => control.accessibleName)).toEqual(['input-1', undefined])
  })
})

test.each([
  [
    'a prompting value',
    '<input name="a" value="Enter a title"> <input name="b" value="请输入作者">',
    ['Enter a title: a', '请输入作者: b'],
  ],
  [
    'a first option',
    `${select('a', 'Any make', 'Ford')}${select('b', '-- Model --', 'Ka')}${select('c', 'All', 'Red')}`,
    ['Any make: a', 'Model: b', '-: c'],
  ],
  [
    'padded Chinese',
    '<p>书　　名：<input name="a">　　　　作&nbsp;&nbsp;&nbsp;&nbsp;者：<input name="b"></p>',
    ['书名: a', '作者: b'],
  ],
  [
    'an option and a label in one run',
    `<p>Binding: ${choices('radio', 'a', 'Hard', 'Soft&nbsp;&nbsp;&nbsp;&nbsp;Publisher:')}<input name="b"></p>`,
    ['Binding: a', 'Publisher: b'],
  ],
  [
    'a unit and a label in one run',
    '<p>Within <input name="a" size="3"> km. Town: <input name="b"></p>',
    ['Within: a', 'Town: b'],
  ],
  [
    'a remark and a label in one run',
    '<p>Author <input name="a"> (surname first) Title <input name="b"></p>',
    ['Author: a', 'Title: b'],
  ],
  [
    'hints between',
    '<p>Author<br><small>Surname first, as in Austen, Jane.</small><br><input name="a"></p><p>Year<br><input name="b"><br><small>e.g. 1813</small></p>',
    ['Author: a', 'Year: b'],
  ],
  [
    'a heading that is no label',
    '<h2>Find a book</h2><input name="a" placeholder="Title"> <input name="b" placeholder="Author"> <input name="c" placeholder="ISBN">',
    ['Title: a', 'Author: b', 'ISBN: c'],
  ],
  [
    'markup in a label',
    '<p>&lt;b&gt;Title&lt;/b&gt; <span style="color:red">*</span>: <input name="a"></p>',
    ['<b>Title</b>: a'],
  ],
])('%s', async (_, body, wanted) => {
  expect(outline(await read(body))).toEqual(wanted)
})

describe('on a page of today', () => {
  const labelsOf = async (html: string) =>
    (await chromium.extract(`<!doctype html><meta charset=utf-8>${html}`)).forms.flatMap(({ controls }) =>
      controls.filter(({ type }) => /text|search|select/.test(type)).map(({ label }) => label),
    )
  const bar = (html: string) => `<div style="display:flex;gap:16px;align-items:center">${html}</div>`
  const search = (prompt: string) =>
    `<form action=/s><input name=q placeholder="${prompt}" size=40><button>OK</button></form>`
  const help = (label: string, text: string) =>
    `<tr><td style="padding:10px 40px 10px 0"><div>${label}</div><div><b>text</b></div><div><i>(optional)</i></div><td><p style="margin:0">${text}</p><input>`
  const steps = (...texts: string[]) => texts.map((text) => `<a href="/l" style="margin:0 30px">${text}</a>`).join('')

  test.each([
    [
      'a logo',
      `<header>${bar(`<b style="font-size:28px">Stride</b>${search('Shoes, brands and more')}`)}</header>`,
      ['Shoes, brands and more'],
    ],
    ['a Chinese logo', bar(`<h1>云杉</h1>${search('找零食、找饮料')}`), ['找零食、找饮料']],
    [
      'a count of results',
      bar(`<h4>2,350 flats found</h4>${select('o', 'Sort by', 'Newest', 'Cheapest')}`),
      ['Sort by'],
    ],
    ['a Chinese count', bar(`<span>共 80 条记录</span>${select('o', '排序方式', '最新', '销量')}`), ['排序方式']],
    [
      'a tab',
      bar(`<div>Newest</div><div>Cheapest</div><div>Nearest</div><input placeholder="Search this list">`),
      ['Search this list'],
    ],
    [
      'a help text',
      `<form><table style="vertical-align:top">${help('colour', 'Shade of the paint')}${help('maker', 'Firm that mixed it')}</table><button>Search</button></form>`,
      ['colour', 'maker'],
    ],
    [
      'the last ready-made range',
      `<div><b>租金</b>${steps('不限', '1000元以下', '1000-2000元', '2000-3000元', '3000-5000元', '5000元以上')}<span><input size=4> - <input size=4></span></div>`,
      ['租金', '租金'],
    ],
    [
      'the unit after a range',
      '<div><b>面积</b> <span><input size=4> - <input size=4> 平</span></div>',
      ['面积', '面积'],
    ],
  ])('%s is no label', async (_, html, wanted) => {
    expect(await labelsOf(html)).toEqual(wanted)
  })

  test('a sort menu goes by the words that its options share', async () => {
    expect(await labelsOf(select('orderby', 'Default', 'Sort by rating', 'Sort by price', 'Sort by date'))).toEqual([
      'Sort by',
    ])
  })

  test('a placeholder may be one small word', async () => {
    expect(await labelsOf('<input placeholder=From><input placeholder=To><input placeholder=Type>')).toEqual([
      'From',
      'To',
      'Type',
    ])
  })

  test('where no option has a value, the first is a choice like the others', async () => {
    const form = await read('Sort by <select><option value="">Newest<option value="">Cheapest</select>')
    expect(form.attributes[0].values).toEqual(['Newest', 'Cheapest'])
  })
})

test('option texts may lead their radios', async () => {
  const form = await read(
    '<p>Condition: New <input type="radio" name="c"> Used <input type="radio" name="c"> Either <input type="radio" name="c"></p>',
  )
  expect(outline(form)).toEqual(['Condition: c'])
  expect(form.controls.slice(0, 3).map(({ label }) => label)).toEqual(['New', 'Used', 'Either'])
})

describe("the papers' methods", () => {
  const plain = tableRows(
    ['Author', '<input name="author">'],
    ['Format', choices('radio', 'f', 'Cloth', 'Paper')],
    ['Price', '<input name="p1" size="4"> to <input name="p2" size="4">'],
  )
  test.each(['rules', 'tb', 'eb'])('%s reads a plain form', async (method) => {
    const form = await read(plain, { method })
    expect(outline(form)).toEqual(['Author: author', 'Format: f', 'Price: p1 p2'])
    expect(form.expression).toBe('TE|TETET|TETE|B')
  })

  test('differ from each other and from the default', async () => {
    const body = tableRows(['Author', 'Title'], ['<input name="a">', '<input name="b">'])
    const labels = async (method) => (await read(body, { method })).attributes.map(({ label }) => label)
    expect(await labels('joint')).toEqual(['Author', 'Title'])
    expect(await labels('rules')).toEqual(['Author', 'Title'])
    // The interface expression is TT|EE, in which neither of method B's rules can see columns.
    expect((await labels('tb'))[1]).toBeNull()
    expect((await labels('eb'))[1]).toBeNull()
  })

  test('an unknown one is refused by name', async () => {
    await expect(read(plain, { method: 'guess' })).rejects.toThrow('There is no method "guess"')
  })
})

test("the next form's label is no hint of this one's last box", async () => {
  const inline = (body: string) => `<form action="/s" style="display:inline">${body}</form>`
  const page =
    inline('<button>Search</button> <input name="q">') + inline(' Postcode <input name="p"><button>Find</button>')
  const { forms } = await chromium.extract(page)
  expect(forms.map(({ attributes: [{ label, hint }] }) => [label, hint])).toEqual([
    [null, undefined],
    ['Postcode', undefined],
  ])
})

test.each([
  ['folded', 'display:inline-block;height:0;overflow:hidden'],
  ['flattened', 'display:inline-block;transform:scaleY(0)'],
])('a %s text does not take the place of a label in sight', async (_, style) => {
  const form = await read(`Szerző <span style="${style}">Súgó</span><input name="a"><br>Cím <input name="b">`)
  expect(outline(form)).toEqual(['Szerző: a', 'Cím: b'])
})

test('a box whose likeliest text goes to another box falls back on its own name', async () => {
  const box = (name: string) => `<input name="author" size="3" aria-labelledby="both" placeholder="${name}">`
  const form = await read(`<div><b id="both">Author name of the book:</b><br>${box('Family')}${box('Given')}</div>`)
  expect(form.controls.slice(0, 2).map(({ label }) => label)).not.toContain(null)
})

test.each(['font-size:1px', 'display:inline-block;transform:scaleY(0.05)'])(
  'a text that is drawn too small to read, by %s, is no part of the form',
  async (style) => {
    const form = await read(
      `<p>Title <input name=t></p><p><span style="${style}">Leave empty</span></p><p>Author <input name=a></p>`,
    )
    expect(form.expression).toBe('TE|TE|B')
  },
)

test.each([
  '<h3><button aria-expanded=true>Brand ▾</button></h3>',
  '<div><button type=button aria-expanded=true>Brand</button></div>',
])('the button that folds a facet away is its caption: %s', async (heading) => {
  const form = await read(`<p>Title <input name=t></p>${heading}${choices('checkbox', 'b', 'Sony', 'Canon')}`)
  expect(outline(form)).toEqual(['Title: t', 'Brand: b'])
})

test.each(['<button type=button>%</button>', '<div role=button>%</div>'])(
  'so is one whose markup does not say that it folds: %s',
  async (button) => {
    const facet = (caption: string, body: string) => `<div>${button.replace('%', caption)}<div>${body}</div></div>`
    const form = await read(
      facet('Maker', choices('checkbox', 'b', 'Sony', 'Canon')) +
        facet('焦距', choices('radio', 'f', '广角', '长焦')) +
        facet('Clear all', '<input name=t>'),
    )
    expect(outline(form)).toEqual(['Maker: b', '焦距: f', '-: t'])
  },
)

test('a submit button stays one while it shows its search box', async () => {
  const { forms } = await chromium.extract('<form><input name=q><button aria-expanded=true>Search</button></form>')
  expect(forms[0].submission.submitter).toBe(forms[0].controls[1].id)
})

test.each(['<kbd>⌘K</kbd>', '<kbd>Ctrl K</kbd>', '<kbd>Ctrl</kbd><kbd>K</kbd>'])(
  'the shortcut %s in a box is not its label',
  async (keys) => {
    const over = `<span style="position:absolute;left:120px">${keys}</span>`
    const form = await read(`<p style="position:relative"><input name=q placeholder="Search docs">${over}</p>`)
    expect(outline(form)).toEqual(['Search docs: q'])
  },
)

test('a label has no soft hyphens, and no mark that offers help', async () => {
  const labels = ['Ver&shy;fas&shy;ser', 'ISSN ⓘ', 'DOI (?)']
  const form = await read(labels.map((label, at) => `<p><label>${label} ${BOXES[at]}</label></p>`).join(''))
  expect(outline(form)).toEqual(['Verfasser: a', 'ISSN: b', 'DOI: c'])
})

test.each([
  ['Type', 'Select all', 'Book', 'Map'],
  ['类型', '全选', '图书', '地图'],
])('under %s, "%s" is no value of the list', async (caption, ...texts) => {
  const form = await read(`<p>${caption}: ${choices('checkbox', 't', ...texts)}</p>`)
  expect(form.attributes[0].values).toEqual(texts.slice(1))
})

test('options that differ only in an arrow stay two', async () => {
  const form = await read(`<p>Sort: ${choices('radio', 's', 'Price ▴', 'Price ▾')}</p>`)
  expect(form.attributes[0].values).toEqual(['Price ▴', 'Price ▾'])
})

test('a scripted search button stays one while it shows its results', async () => {
  const button = '<button type=button aria-expanded=true>Search</button>'
  const { forms } = await chromium.extract(`<form>Title <input name=q>${button}</form>`)
  expect(forms[0].controls.find(({ id }) => id === forms[0].submission.submitter)?.label).toBe('Search')
})
