import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { InputError } from '../../src/schema/input-error.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { sentBy } from '../support/plans.ts'
import { asHtml } from '../support/recorder.ts'

const chromium = useBrowser()
const formOf = (fields: string, language = 'en') =>
  `<!doctype html><html lang=${language}><form action=/s><p><label>Keywords <input name=q></label><p>${fields}<p><button>Search</button></form>`

const oneOf = fc.constantFrom
const maybe = (...values: string[]) => fc.option(oneOf(...values), { nil: undefined, freq: 2 })
const flag = fc.option(fc.constant(''), { nil: undefined, freq: 2 })
const input = (attributes: Record<string, fc.Arbitrary<string | undefined>>) =>
  fc.record({ ...attributes, required: flag }).map((drawn) => {
    const given = Object.entries(drawn).filter(([, value]) => value !== undefined)
    return `<input name=x ${given.map(([key, value]) => `${key}="${asHtml(value)}"`).join(' ')}>`
  })
const some = (value: fc.Arbitrary<string>) => fc.array(value, { minLength: 8, maxLength: 8 })

const texts = fc.oneof(
  fc.string({ unit: oneOf(...'ab1 @.-,\n书😀'), minLength: 1, maxLength: 6 }),
  oneOf('a@b.cn', 'a@b,c@d', ' a@b', 'a@书.cn', 'http://a.test/b', 'a.test', 'http://', '123', 'ab'),
)
const patterns = maybe('\\d+', '[a-z]{2,}', 'a|ab', '(?=.*@).+', '[\\w-]+', '.{2}', '\\p{L}+')
const cases = fc.oneof(
  fc.tuple(
    input({
      type: oneOf('text', 'search', 'tel', 'email', 'url'),
      maxlength: maybe('2', '6'),
      minlength: maybe('2'),
      pattern: patterns,
      multiple: flag,
    }),
    some(texts),
  ),
  fc.tuple(
    input({
      type: oneOf('number', 'range'),
      min: maybe('-3', '0.5', '1'),
      max: maybe('7', '20.25'),
      step: maybe('any', '0.1', '2'),
    }),
    some(
      fc
        .oneof(
          fc.integer({ min: -5, max: 22 }),
          fc.integer({ min: -100, max: 500 }).map((it) => it / 20),
        )
        .map(String),
    ),
  ),
  fc.tuple(
    input({
      type: oneOf('date', 'month', 'week', 'datetime-local'),
      min: maybe('2027-03-05', '2027-03'),
      max: maybe('2027-03-20', '2027-03-09T12:00'),
    }),
    some(oneOf('2027-03-01', '2027-03-09', '2027-03-09T14:30', '2027-04-01', '2027-02', '2027-03')),
  ),
  fc.tuple(
    input({ type: oneOf('time'), min: maybe('09:00', '22:00'), max: maybe('06:00', '17:00') }),
    some(oneOf('05:00', '9:00', '2:30 pm', '23:15')),
  ),
  fc.tuple(input({ type: oneOf('checkbox') }), some(oneOf('true', 'false'))),
  fc.tuple(
    oneOf('', 'required').map(
      (own) => `<select name=x ${own}><option value="">Any<option>Red<option disabled>Blue</select>`,
    ),
    some(oneOf('Any', 'Red', 'Blue')),
  ),
)

test('what a plan calls exact passes the browser’s own check, and is what the browser sends', async () => {
  const page = await chromium.open(formOf(''))
  const tally = { exact: 0, refused: 0 }
  const property = fc.asyncProperty(cases, async ([html, values]) => {
    await page.setContent(formOf(`<label>Topic ${html}</label>`))
    const site = siteOf(await extractFrom(page, { searchForms: [0] }), 0)
    const { id } = site.schema.controls.find(({ name }) => name === 'x')
    for (const value of values) {
      let request: ReturnType<typeof buildRequest>
      try {
        request = buildRequest(site, { Topic: value })
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
        tally.refused++
        continue
      }
      if (request.missing.length || request.plan.some(({ outcome }) => outcome !== 'exact')) continue
      const setting = planAssignments(site, { Topic: value })[0].plan.settings[id]
      if (!setting) continue
      const seen = await page.locator('[name=x]').evaluate((box: HTMLInputElement, setting) => {
        if ('checked' in setting) box.checked = setting.checked
        else if ('options' in setting) box.value = setting.options[0].value
        else if ('text' in setting && box.selectionStart === null && box.type !== 'email') box.value = setting.text
        else if ('text' in setting) {
          // Lengths are checked only for what is typed.
          box.focus()
          box.select()
          document.execCommand('insertText', false, setting.text)
        }
        return { valid: box.form.checkValidity(), query: String(new URLSearchParams(new FormData(box.form) as never)) }
      }, setting)
      expect(seen, `${html} ${JSON.stringify(value)}`).toEqual({
        valid: true,
        query: new URL(request.url).search.slice(1),
      })
      tally.exact++
    }
  })
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 5),
    numRuns: Number(process.env.RUNS ?? 80),
    endOnFailure: true,
  })
  expect(Math.min(tally.exact, tally.refused)).toBeGreaterThan(100)
}, 600_000)

test.each([
  ['Weight <input type=number step=any name=x> kg', 'en', 'Weight=500 g', 'x=0.5 converted'],
  ['Width <input name=x size=4> cm', 'en', 'Width=2 m', 'x=200 converted'],
  ['重量 <input name=x size=4> 克', 'zh', '重量=两公斤', 'x=2000 converted'],
  [
    'Duration <input type=number name=x placeholder=Min> - <input type=number name=y placeholder=Max> days',
    'en',
    'Duration=1..2 weeks',
    'x=7&y=14 converted',
  ],
  ['Preis <input name=x size=5> bis <input name=y size=5> €', 'de', 'Preis=..1.500 €', 'y=1500'],
  [
    '<select name=col><option value="">(pick)<option>Title<option>Author<option>Weight<option>Price</select> <select name=cmp><option value=eq>=<option value=gt>&gt;<option value=lt>&lt;<option value=has>contains</select> <input name=x>',
    'en',
    'Weight=100..',
    'col=Weight&cmp=gt&x=100',
  ],
])('%s, in %s, takes %s', async (fields, language, value, expected) =>
  expect(sentBy(buildRequest(await chromium.extract(formOf(fields, language)), [value]))).toBe(expected),
)

test('options of one text are told apart by their groups', async () => {
  const groups = '<optgroup label=Maine><option value=1>Portland<optgroup label=Oregon><option value=2>Portland'
  const schema = await chromium.extract(
    `<form action=/find>Keywords <input name=q> City <select name=c><option value="">Any${groups}</select><button>Search</button></form>`,
  )
  expect(buildRequest(schema, { City: 'Portland (Oregon)' }).url).toMatch(/c=2$/)
  expect(() => buildRequest(schema, { City: 'Portland' })).toThrow('"Portland (Maine)", "Portland (Oregon)"')
})
