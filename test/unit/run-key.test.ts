import { expect, test } from 'vitest'
import { runKeyOf } from '../../src/extension/search/run-key.ts'
import { box, field, site } from '../support/made-forms.ts'

const formAsking = (name: string) => site([field(name, 'text', [box(name)])])

test('two forms that one page shows in one place are searched apart', () => {
  expect(runKeyOf(formAsking('flight'))).not.toBe(runKeyOf(formAsking('hotel')))
})

test('a form has the same key in every view', () => {
  const form = formAsking('flight')
  expect(runKeyOf(structuredClone(form))).toBe(runKeyOf(form))
})
