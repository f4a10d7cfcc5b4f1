import type { Source } from '../site-of.ts'
import { type QueryValues, withoutBlanks } from '../values.ts'
import { askablesOf } from './askables.ts'
import { parametersOf } from './parameters.ts'
import type { Assignments } from './read-assignments.ts'

/** What a form holds, under the keys by which a program asks the same. */
export function assignmentsOf(source: Source, values: QueryValues): Assignments {
  const wholes = parametersOf(askablesOf(source)).filter(({ part }) => part === 'value')
  return Object.fromEntries(
    wholes.flatMap(({ key, askable: { id } }) => {
      const condition = Object.hasOwn(values, id) && withoutBlanks(values[id] ?? {})
      return condition ? [[key, condition]] : []
    }),
  )
}
