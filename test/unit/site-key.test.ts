import { expect, test } from 'vitest'
import { siteKeyOf } from '../../src/extension/search/site-key.ts'
import { box, field, site } from '../support/made-forms.ts'

const formAsking = (name: string) => site([field(name, 'text', [box(name)])])

test('two forms that one page shows in one place are searched apart', () => {
  expect(siteKeyOf(formAsking('flight'))).not.toBe(siteKeyOf(formAsking('hotel')))
})

test('a form has the same key in every view', () => {
  const form = formAsking('flight')
  expect(siteKeyOf(structuredClone(form))).toBe(siteKeyOf(form))
})
