import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { buildRequest, buildRequests } from '../../src/query/build-request.ts'
import { exportSource } from '../../src/query/export/export-source.ts'
import { box, field, select, site, toggles, unifiedOver } from '../support/made-forms.ts'

const row = (at: number) =>
  field('Find', 'text', [select(`f${at}`, ['Subject', 'ISBN'], { duty: 'field' }), box(`q${at}`)])
const shop = site([
  field(
    'Title (or part)',
    'text',
    [box('t'), select('m', ['Words', 'Start'], { duty: 'operator', operators: ['all-words', 'starts-with'] })],
    { operators: ['all-words', 'starts-with'] },
  ),
  field('Name', 'text', [
    box('a1', { piece: 'first-name', label: 'First' }),
    box('a2', { piece: 'last-name', label: 'Last' }),
  ]),
  field('Price', 'money', [box('p1', { duty: 'min' }), box('p2', { duty: 'max' })], { unit: 'USD' }),
  field('Max weight', 'number', [box('w', { duty: 'max' })]),
  field('Format', 'enum', toggles('checkbox', 'f', ['Hardcover', 'E-book'])),
  field('In stock', 'boolean', toggles('checkbox', 's', ['In stock'])),
  field('Sort by', 'enum', [select('o', ['Any', 'Age']), select('dir', ['Any', 'Down'], { duty: 'direction' })]),
  field('Town', 'enum', [select('town', ['Any', ...Array.from({ length: 400 }, (_, at) => `Town ${at}`)])]),
  field('书名', 'text', [box('sm')]),
  field('Postcode', 'number', [box('zip')]),
  field('x=y', 'text', [box('xy')]),
  row(1),
  row(2),
])
const untouched = new Set(new URL(buildRequest(shop).url).searchParams.toString().split('&'))
const changes = (values) =>
  new URL(buildRequest(shop, values).url).searchParams
    .toString()
    .split('&')
    .filter((pair) => !untouched.has(pair))
    .join('&')

test.each([
  [['title=a..b', 'Title operator=starts-with'], 't=a..b&m=Start'],
  [['Name=Jane Austen'], 'a1=Jane&a2=Austen'],
  [['First=Mary Ann'], 'a1=Mary+Ann'],
  [['Price=0.5..20'], 'p1=0.5&p2=20'],
  [['Price=..$20'], 'p2=20'],
  [['Max weight=3'], 'w=3'],
  [['Format=E-book', 'FORMAT=hardcover', 'In stock=true'], 'f=Hardcover&f=E-book&s=In+stock'],
  [['E-book=true', 'In stock=false'], 'f=E-book'],
  [['Sort by=Age', 'Sort by direction=Down'], 'o=Age&dir=Down'],
  [['Postcode=02134'], 'zip=02134'],
  [['Postcode=SW1A 1AA'], 'zip=SW1A+1AA'],
  [['Postcode=02134-1234'], 'zip=02134-1234'],
  [['x=y=a=b'], 'xy=a%3Db'],
  [['ISBN=1', 'Subject=art'], 'f1=ISBN&q1=1&q2=art'],
  [['Find=a', 'Find=b'], 'q1=a&q2=b'],
])('%j sends %s', (values, expected) => expect(changes(values)).toBe(expected))

test.each([
  [['Colour=red'], /Unknown label "Colour"\. Labels: "Title \(or part\)", "Name", "Price"/],
  [['Format=E-book', 'Format=Scroll'], /Scroll.*Options: "Hardcover", "E-book"/],
  [['Town=Atlantis'], /"Town 58", and 341 more/],
  [['In stock=perhaps'], /true or false/],
  [['Price=€5..€9'], /prices in USD/],
  [['Price=1..2', 'Price=3..4'], /one range/],
  [['Name=A B', 'First=C'], /set the same control/],
  [['Title'], /LABEL=VALUE/],
  [{ title: { nested: 1 } }, /must be text/],
])('%j is refused with the cause', (values, message) => expect(() => buildRequest(shop, values)).toThrow(message))

test('a row is listed under the field that it searches', () =>
  expect(buildRequest(shop, ['ISBN=1']).plan[0]).toMatchObject({ label: 'ISBN', asked: '1' }))

test('tokens are named and left out', () => {
  const guarded = site([field('Title', 'text', [box('t')])], { replay: 'token' })
  guarded.schema.submission.entries.push({ name: 'csrf', value: null })
  expect(buildRequest(guarded, { Title: 'x' })).toMatchObject({
    url: 'https://shop.test/find?t=x',
    tokens: ['csrf'],
    replay: 'token',
  })
  expect(() => exportSource('curl', guarded)).toThrow(/fresh token/)
})

test('a unified interface gives each request with its plan', () => {
  const unified = unifiedOver(shop, [
    { key: 'format', type: 'enum', members: [4], values: [{ text: 'E-book', spellings: [] }] },
    { key: 'colour' },
  ])
  const [{ request, plan }] = buildRequests(unified, ['format=E-book', 'colour=red'])
  expect(request.url).toContain('&f=E-book&')
  expect(plan).toMatchObject([{ outcome: 'exact' }, { outcome: 'dropped', explanation: 'The site has no such field' }])
  expect(() => buildRequests(unified, ['format=Scroll'])).toThrow(/Options: "E-book"/)
})

test("a call that fits the tool's schema runs", () => {
  const { name, inputSchema, fields } = JSON.parse(exportSource('tool', shop))
  const call = {
    title: 'Emma',
    title_operator: 'starts-with',
    price_max: 9,
    format: ['E-book'],
    in_stock: true,
    town: 'Town 399',
    sm: '红',
    find_2: '1',
    find_2_field: 'ISBN',
  }
  const fits = new Ajv({ strict: true }).compile(inputSchema)
  expect([fits(call), fits({ format: ['Scroll'] }), fits({ colour: 'red' })]).toEqual([true, false, false])
  expect(changes(call)).toBe('t=Emma&m=Start&p2=9&f=E-book&s=In+stock&town=Town+399&sm=%E7%BA%A2&f2=ISBN&q2=1')
  expect(name).toBe('search_shop_test')
  expect(inputSchema.properties.town.enum).toBeUndefined()
  expect(fields.sm).toEqual({ label: '书名', part: 'value', controls: [{ id: 'c13', name: 'sm' }] })
})

test('tool keys are safe and distinct whatever the labels, and each leads back to its own box', () => {
  const labels = [
    '__proto__',
    'constructor',
    'a',
    'a',
    'a 2',
    'A',
    'é'.repeat(200),
    'é'.repeat(201),
    '"\n$(x)',
    '？',
    'عنوان',
  ]
  const odd = site(labels.map((label, at) => field(label, 'text', [box(`名${at}`)])))
  const keys = Object.keys(JSON.parse(exportSource('tool', odd)).inputSchema.properties)
  for (const key of keys) expect(key).toMatch(/^[a-zA-Z0-9_.-]{1,64}$/)
  const { url } = buildRequest(odd, Object.fromEntries(keys.map((key, at) => [key, `v${at}`])))
  expect([...new URL(url).searchParams.values()]).toEqual(labels.map((_, at) => `v${at}`))
})

test('nothing that would submit is exported for a form that is no search, or for a local file', () => {
  const login = { ...shop, schema: { ...shop.schema, kind: 'login' as const } }
  expect(() => exportSource('playwright', login)).toThrow(/not a search form/)
  expect(() => exportSource('curl', site([], { url: 'file:///saved/' }))).toThrow(/no web address/)
})
