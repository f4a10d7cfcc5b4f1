import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outline, searchForm } from '../support/summaries.ts'

const chromium = useBrowser()
const read = async (body: string) => (await chromium.extract(searchForm(body))).forms[0]

describe.each([
  ['its class', 'class="material-symbols-outlined"'],
  ['its font', `style="font-family:'Material Icons'"`],
])('the name of an icon that is known by %s', (_, marks) => {
  const icon = (name: string) => `<i ${marks}>${name}</i>`

  test('is no part of a label', async () => {
    const form = await read(
      `<p><label>${icon('location_on')} Destination <input name=d></label></p><p>${icon('person')} 旅客 <input name=g></p>`,
    )
    expect(outline(form)).toEqual(['Destination: d', '旅客: g'])
    expect(JSON.stringify(form)).not.toMatch(/location_on|person/)
  })

  test('does not take the place of a prompt', async () => {
    const form = await read(`<p>${icon('place')}<input name=d placeholder="Where to?"></p>`)
    expect(outline(form)).toEqual(['Where to?: d'])
  })

  test('is no part of an option', async () => {
    const options = `<li role=option>${icon('flight')}Plane<li role=option>${icon('train')}Rail`
    const form = await read(`<ul role=listbox aria-label=Travel>${options}</ul>`)
    expect(form.attributes[0].values).toEqual(['Plane', 'Rail'])
  })

  test('names only a button that has no words', async () => {
    const form = await read(
      `Title <input name=t> <button>${icon('search')}</button> <button type=reset>${icon('undo')} Clear</button>`,
    )
    expect(form.controls.slice(1, 3).map(({ label }) => label)).toEqual(['search', 'Clear'])
  })
})

test('a word in lower case is a label, though its fonts end with one for symbols', async () => {
  const form = await read(`<p style="font-family:serif,'Noto Sans Symbols'">author <input name=a></p>`)
  expect(outline(form)).toEqual(['author: a'])
})
