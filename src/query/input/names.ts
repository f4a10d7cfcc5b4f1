import { withoutAsides } from '../../language/asides.ts'
import { words } from '../../language/words.ts'
import type { Askable } from './askables.ts'
import { type ParameterPart, parametersOf } from './parameters.ts'

export interface Named {
  askable: Askable
  part: ParameterPart
  /** The name was one of the fields in the askable's selector. */
  field?: string
}

export const looseKey = (name: string): string => words(withoutAsides(name)).join('') || name

/** Finds what a name can stand for: a label, a parameter's key, a selector's field, a concept or a control's name. */
export function nameFinder(askables: Askable[]): (name: string) => Named[] {
  const whole = (askable: Askable, name: string | null): [string, Named][] =>
    name ? [[name, { askable, part: 'value' }]] : []
  const listed = askables.filter(({ minor }) => !minor)
  const labels = listed.flatMap((askable) => whole(askable, askable.label))
  const keys = parametersOf(askables).map(({ key, askable, part }): [string, Named] => [key, { askable, part }])
  const fields = listed.flatMap((askable) =>
    askable.fields.map((field): [string, Named] => [field, { askable, part: 'value', field }]),
  )
  const parts = askables.filter(({ minor }) => minor).flatMap((askable) => whole(askable, askable.label))
  const others = listed.flatMap((askable) =>
    [...new Set([...askable.aliases, askable.concept])].flatMap((name) => whole(askable, name)),
  )

  const index = (entries: [string, Named][], keyOf: (name: string) => string) => {
    const byKey = new Map<string, Named[]>()
    for (const [name, named] of entries) {
      const key = keyOf(name)
      if (!byKey.get(key)?.push(named)) byKey.set(key, [named])
    }
    return (name: string) => byKey.get(keyOf(name))
  }
  // Keys come first because a tool's caller has no other name. A label's own spelling then tells "C++" from "C#".
  const finders = [
    ...[keys, labels, parts].map((entries) => index(entries, String)),
    ...[labels, keys, fields, parts, others].map((entries) => index(entries, looseKey)),
  ]
  return (name) => finders.map((find) => find(name)).find(Boolean) ?? []
}
