import type { Operator } from '../../schema/vocabulary.ts'

export const BOUND_OPERATORS = { min: 'at-least', max: 'at-most' } as const

/** The end that an attribute's only value is, as with "Max price". */
export function loneEndOf(operators: Operator[]): 'min' | 'max' | undefined {
  const [only, other] = operators.filter((operator) => operator !== 'one-of')
  if (other) return undefined
  if (only === 'at-most') return 'max'
  return only === 'at-least' ? 'min' : undefined
}

/** What one value means where none is named: for "Max price", at most. */
export function impliedOperator(operators: Operator[]): Operator | undefined {
  const end = loneEndOf(operators)
  return end && BOUND_OPERATORS[end]
}
