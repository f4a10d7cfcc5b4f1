import fc from 'fast-check'
import { expect, test } from 'vitest'
import { requestOf } from '../../src/query/request/request-of.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { asHtml, serveRecorder, withPlainBoundary } from '../support/recorder.ts'

const chromium = useBrowser()

const ENCODINGS = ['utf-8', 'gbk', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr', 'windows-1252', 'iso-2022-jp']
const SIGNS = [...`ab Z09 &=+%#?/\\"'<>*~-_.!()[]$;\t\n`, '\r\n', ...'é€¥—红樓梦あｱ한😀']
// What looks like an address, and free text in a hidden field, would be withheld.
const text = fc.string({ unit: fc.constantFrom(...SIGNS), maxLength: 6 }).filter((it) => !/^\/|\?.+=|=.*&/.test(it))
const code = fc.stringMatching(/^[a-c][a-c0-9.,:;|/*$!+-]{0,4}$/)
const name = fc.oneof(fc.constantFrom('q', 'f[]', 'action', 'submit', 'a b', '书名', 'x"y', 'line\nbreak'), text)
const rarely = fc.integer({ min: 0, max: 6 }).map((roll) => roll === 6)
const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const enctype = fc.constantFrom('application/x-www-form-urlencoded', 'multipart/form-data', 'text/plain', 'nonsense')
const method = fc.constantFrom('get', 'POST')

const tag = (element: string, attributes: Record<string, string | boolean | undefined>) => {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false)
  return `<${element} ${given.map(([key, value]) => (value === true ? key : `${key}="${asHtml(value as string)}"`)).join(' ')}>`
}
const input = (attributes: Record<string, fc.Arbitrary<string | boolean | undefined>>) =>
  fc.record({ name, disabled: rarely, ...attributes }).map((drawn) => tag('input', drawn))
const type = fc.constantFrom

const option = fc.record({ value: maybe(text), selected: rarely, disabled: rarely })
const select = fc
  .tuple(
    fc.record({ name, multiple: rarely, disabled: rarely, size: maybe(type('1', '3')) }),
    fc.array(option, { maxLength: 4 }),
    rarely,
  )
  .map(([own, options, locked]) => {
    const [first = '', ...rest] = options.map((it, at) => `${tag('option', it)} Choice  ${'ABCD'[at]} </option>`)
    return `${tag('select', own)}${tag('optgroup', { disabled: locked })}${first}</optgroup>${rest.join('')}</select>`
  })

const radios = fc
  .array(fc.record({ value: maybe(text), checked: fc.boolean() }), { minLength: 1, maxLength: 3 })
  .map((set) => set.map((own) => tag('input', { ...own, type: 'radio', name: 'radio' })).join(' or '))

const field = fc.oneof(
  input({ type: type('text', 'search', 'TEL'), dirname: maybe(type('dir')) }),
  input({ type: type('checkbox'), value: maybe(text), checked: fc.boolean() }),
  radios,
  input({ name: name.filter((it) => it !== 'q'), type: type('hidden'), value: maybe(code) }),
  input({ type: type('hidden'), name: type('_charset_') }),
  input({ type: type('range', 'color', 'number', 'date', 'file', 'reset') }),
  input({ type: type('submit'), value: type('Clear') }),
  select,
  name.map((own) => `${tag('textarea', { name: own })}</textarea>`),
)
const row = fc.tuple(field, rarely, rarely).map(([html, locked, unseen]) => {
  const line = `<p ${unseen ? 'hidden' : ''}><label>Topic ${html}</label></p>`
  return locked ? `<fieldset disabled>${line}</fieldset>` : line
})

const overrides = {
  name: maybe(name),
  formaction: maybe(type('/other?kept=1')),
  formmethod: maybe(method),
  formenctype: maybe(enctype),
}
const button = fc.oneof(
  fc.record({ ...overrides, value: maybe(text) }).map((own) => `${tag('button', { ...own, id: 'go' })}Search</button>`),
  fc.record(overrides).map((own) => tag('input', { ...own, id: 'go', type: 'submit', value: 'Search' })),
  fc
    .record(overrides)
    .map((own) => tag('input', { ...own, id: 'go', type: 'image', alt: 'Search', width: '60', height: '20' })),
)

const form = fc
  .record({
    own: fc.record({
      action: type('/find', '/find?old=1#top', 'find'),
      method: maybe(method),
      enctype: maybe(enctype),
      'accept-charset': maybe(type(...ENCODINGS, 'utf-16', 'unknown big5')),
    }),
    rows: fc.array(row, { maxLength: 7, size: 'max' }),
    button,
    outside: maybe(code),
  })
  // With text/plain, Chromium encodes by the form's own method even where the button overrides it, against the standard.
  .filter(
    ({ own, button }) => !(button.includes('formmethod') && (own.enctype === 'text/plain' || button.includes('plain'))),
  )

/** A person's changes, as our settings. */
function settingsFor(controls, rolls: number[], texts: string[]) {
  const radioNames = new Set()
  return controls.flatMap((control, at) => {
    const roll = rolls[at % rolls.length]
    const offered = control.options?.filter(({ disabled }) => !disabled) ?? []
    if (roll === 0 || control.disabled) return []
    if (/^(text|search|tel|textarea)$/.test(control.type)) return [[control, { text: texts[at % texts.length] }]]
    if (control.type === 'checkbox') return [[control, { checked: roll > 1 }]]
    if (control.type === 'radio' && !radioNames.has(control.name) && radioNames.add(control.name))
      return [[control, { checked: true }]]
    if (!offered.length) return []
    return [[control, { options: control.multiple ? offered.slice(0, roll) : [offered[roll % offered.length]] }]]
  })
}

function applyAndSubmit(changes) {
  const elements = document.querySelectorAll<HTMLInputElement & HTMLSelectElement>('input,select,textarea')
  for (const [index, { text, checked, options }] of changes) {
    const element = elements[index]
    if (options) for (const it of element.options) it.selected = options.some((chosen) => chosen.text === it.text)
    else Object.assign(element, text === undefined ? { checked } : { value: text })
  }
  document.querySelector<HTMLElement>('#go').click()
}

test('our request is the one that Chromium sends, byte for byte', async () => {
  const [site, page] = [await serveRecorder(), await chromium.newPage()]
  const rolls = fc.array(fc.nat(3), { minLength: 5, maxLength: 5 })
  const texts = fc.array(text, { minLength: 3, maxLength: 3 })

  const property = fc.asyncProperty(form, type(...ENCODINGS), rolls, texts, async (drawn, encoding, rolled, typed) => {
    const outside =
      drawn.outside === undefined ? '' : tag('input', { type: 'hidden', form: 'f', name: 'out', value: drawn.outside })
    const html = `<!doctype html>${outside}${tag('form', { ...drawn.own, id: 'f' })}<p>Keywords <input name=kw></p>${drawn.rows.map((it, at) => it.replaceAll('name="radio"', `name="radio${at}"`)).join('')}${drawn.button}</form>`
    Object.assign(site, { html, encoding, received: [] })
    await page.goto(site.origin)
    const [schema] = (await extractFrom(page)).forms
    // A button that posts elsewhere is never pressed.
    fc.pre(!schema.submission.blocked)
    const settings = settingsFor(schema.controls, rolled, typed)
    await Promise.all([
      page.waitForEvent('load'),
      page.evaluate(
        applyAndSubmit,
        settings.map(([{ index }, it]) => [index, it]),
      ),
    ])

    const ours = requestOf(schema, Object.fromEntries(settings.map(([{ id }, it]) => [id, it])))
    const body = Buffer.from(ours.body ?? '', ours.bodyEncoding ?? 'utf8').toString('latin1')
    const path = ours.url.slice(site.origin.length).replace(/#.*/, '')
    expect(withPlainBoundary({ method: ours.method, path, type: ours.headers['Content-Type'], body }), html).toEqual(
      site.received[0],
    )
  })
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 5),
    numRuns: Number(process.env.RUNS ?? 60),
    endOnFailure: true,
  })
}, 600_000)
