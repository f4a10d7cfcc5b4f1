import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { useBrowser } from '../support/browser.ts'
import { controlsOf, searchForms } from '../support/summaries.ts'

const FOLDER = 'test/fixtures/cases'
const chromium = useBrowser()
const names = readdirSync(FOLDER).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? [])

function assignments(set: string[]) {
  const values = {}
  for (const [label, value] of set.map((pair) => pair.split('='))) values[label] = [...(values[label] ?? []), value]
  return values
}

test.each(names)('%s', async (name) => {
  const answer = JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8'))
  const schema = await chromium.extract(readFileSync(`${FOLDER}/${name}.html`))
  const forms = searchForms(schema)

  expect(forms.map((form) => form.attributes.length)).toEqual(answer.search.map((attributes) => attributes.length))
  answer.search.forEach((attributes, at) => {
    const form = forms[at]
    for (const { label, names, operators = [], ...exact } of attributes) {
      const namesOf = (attribute) => new Set(controlsOf(form, attribute).flatMap((control) => control.name ?? []))
      const found = form.attributes.find((attribute) => namesOf(attribute).has(names[0]))
      expect(namesOf(found)).toEqual(new Set(names))
      expect(found).toMatchObject({ ...exact, ...(label && { label }), operators: expect.arrayContaining(operators) })
    }
  })
  for (const text of answer.never ?? []) expect(JSON.stringify(schema)).not.toContain(text)
  if (answer.domain) expect(forms[0].domain).toBe(answer.domain)
  if (answer.request) {
    const { method, url, body } = buildRequest(schema, assignments(answer.request.set))
    const { pathname, search } = new URL(url)
    expect({ set: answer.request.set, method, path: pathname + search, body }).toEqual(answer.request)
  }
})
