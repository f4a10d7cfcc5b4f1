import { parentOf, previousElementOf } from '../dom.ts'

/** A selector without a word of the page's. `positions` remembers what has been counted. */
export function positionalSelector(element: Element, positions: Map<Element, number>): string {
  const steps: string[] = []
  for (let step: Element | null = element; step; step = parentOf(step)) {
    let position = 1
    for (let at = previousElementOf(step); at; at = positions.has(at) ? null : previousElementOf(at))
      position += positions.get(at) ?? 1
    positions.set(step, position)
    steps.push(`:nth-child(${position})${parentOf(step) ? '' : ':not(* > *)'}`)
  }
  return steps.reverse().join(' > ')
}
