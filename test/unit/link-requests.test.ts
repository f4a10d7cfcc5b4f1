import { expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { exportSource } from '../../src/query/export/export-source.ts'
import { box, field, select, site } from '../support/made-forms.ts'

const AT = 'https://shop.test'

/** A link filter. Each option is a text and where it leads. */
const links = (label: string, name: string | null, addresses: Record<string, string>, type = 'enum') => {
  const options = Object.entries(addresses).map(([text, path]) => ({ text, value: text, url: AT + path }))
  return field(label, type, [{ name, type: 'listbox', index: null, options }], { values: Object.keys(addresses) })
}

function shop(...filters) {
  const made = site([
    field('Words', 'text', [box('q', { required: true })]),
    field('Order', 'enum', [select('sort', ['best', 'new'])]),
    ...filters,
  ])
  made.schema.submission.entries.length = 2
  return made
}

const COLOUR = links('Colour', 'c', { Red: '/find?c=%BA%EC', Blue: '/find?c=blue' })
const SIZE = links('Size', 's', { Small: '/find/?lang=en&s=1#results', Large: '/find/?lang=en&s=2#results' })
const PRICE = links('Price', 'lo', { 'Under $10': '/find?hi=10', '$10 - $20': '/find?lo=10&hi=20' }, 'money')
const sent = (source, ...values: string[]) => {
  const { url, replay } = buildRequest(source, values)
  return `${replay} ${url.replace(AT, '')}`
}

test('a link alone is its own address, without the presets and demands of the form', () => {
  expect(buildRequest(shop(SIZE), ['Size=Large'])).toMatchObject({
    url: `${AT}/find/?lang=en&s=2#results`,
    replay: 'url',
    missing: [],
    plan: [{ label: 'Size', outcome: 'exact' }],
  })
})

test('links are composed with each other and with the box, byte for byte', () => {
  const source = shop(COLOUR, SIZE, PRICE)
  expect(sent(source, 'Colour=Red', 'Size=Small')).toBe('url /find?c=%BA%EC&lang=en&s=1')
  expect(sent(source, 'Words=a&b', 'Colour=Blue', 'Price=12..18')).toBe(
    'url /find?q=a%26b&sort=best&c=blue&lo=10&hi=20',
  )
  expect(exportSource('curl', source, ['Words=a', 'Colour=Red'])).toContain(`'${AT}/find?q=a&sort=best&c=%BA%EC'`)
})

test('what is asked outweighs what a link only passes on', () => {
  const passing = links('Size', 's', { Small: '/find?sort=best&s=1', Large: '/find?sort=best&s=2' })
  expect(sent(shop(passing), 'Order=new', 'Size=Small')).toBe('url /find?q=&sort=new&s=1')
})

test.each([
  ['is a step of the path', links('Size', null, { Small: '/find/small', Large: '/find/large' }), 'Colour=Blue'],
  ['shares its parameter', links('Size', 'c', { Small: '/find?c=small', Large: '/find?c=large' }), 'Colour=Blue'],
  ['rewrites the query', links('Size', 'q', { Small: '/find?q=is:small', Large: '/find?q=is:large' }), 'Words=a'],
  ['leads to another page', links('Size', 's', { Small: '/list?s=1', Large: '/list?s=2' }), 'Words=a'],
  ['lives in the fragment', links('Size', 's', { Small: '/find#/?s=1', Large: '/find#/?s=2' }), 'Words=a'],
  ['has another constant', links('Size', 's', { Small: '/find?sort=old&s=1', Large: '/find?sort=old&s=2' }), 'Words=a'],
])('a link that %s replays alone, and stops the curl export beside another condition', (_, filter, other) => {
  const source = shop(COLOUR, filter)
  expect(sent(source, 'Size=Small')).toBe(`url ${filter.controls[0].options[0].url.replace(AT, '')}`)
  const values = [other, 'Size=Small']
  expect(buildRequest(source, values)).toMatchObject({ replay: 'browser', reason: expect.stringContaining('“Size”') })
  expect(() => exportSource('curl', source, values)).toThrow('“Size”')
})
