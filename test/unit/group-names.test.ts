import { expect, test } from 'vitest'
import { shipped } from '../../src/domains/shipped.ts'
import { CHINESE_GROUP_NAMES } from '../../src/extension/workbench/domain/group-names.ts'

test('every kind of the taxonomy has a Chinese name', () => {
  const kinds = Object.entries(shipped().taxonomy).flat()
  expect(kinds).toContain('identifier')
  expect(kinds.filter((kind) => !CHINESE_GROUP_NAMES.has(kind))).toEqual([])
})
