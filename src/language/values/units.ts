import { fold } from '../words.ts'
import { holdsTerm } from './holds-term.ts'
import { UNITS } from './quantity-words.ts'

const units = Object.entries(UNITS).flatMap(([measure, list]) =>
  list.map(([symbol, size, names]) => ({ measure, symbol, size, names: [fold(symbol), ...names.split(',')] })),
)
const longestFirst = units
  .flatMap(({ symbol, names }) => names.map((name) => ({ name, symbol })))
  .sort((a, b) => b.name.length - a.name.length)

/** The symbol of the unit of measure that a text mentions. */
export function unitOf(text: string): string | null {
  const folded = fold(text)
  return longestFirst.find(({ name }) => holdsTerm(folded, name))?.symbol ?? null
}

/** What turns a number of one unit into the other, or null if nothing does. Currencies never convert. */
export function conversionFactor(from: string, to: string): number | null {
  if (from === to) return 1
  const [source, target] = [from, to].map(unitOf).map((symbol) => units.find((unit) => unit.symbol === symbol))
  return source && source.measure === target?.measure ? source.size / target.size : null
}
