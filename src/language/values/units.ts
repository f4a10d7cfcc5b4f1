import { NUMBER_WORDS, SCALE_WORDS, UNIT_WORDS } from '../lexicon.generated.ts'
import { fold } from '../words.ts'
import { holdsTerm } from './holds-term.ts'
import { MEASURES } from './measures.ts'

interface UnitName {
  name: string
  symbol: string
  size: number
  measure: number
}

const SHORTEST_PLAIN_WORD = 4
// "(kg)", "Weight in kg", "Weight, kg", "重量/克", "单位：克", or a text that is nothing else.
const UNIT_PLACES = [/[([【]([^()[\]【】]+)[)\]】]/, /(?:\bin |[,:]|(?<![a-z\d元])\/)([^,:()]+)[:)]?$/, /^(.+)$/]

let longestFirst: UnitName[] | undefined

function unitNames(): UnitName[] {
  const names: Record<string, string[]> = UNIT_WORDS
  longestFirst ??= MEASURES.flatMap((sizes, measure) =>
    Object.entries(sizes).flatMap(([symbol, size]) =>
      [symbol.toLowerCase(), ...(names[symbol] ?? [])].map((name) => ({ name, symbol, size, measure })),
    ),
  ).sort((a, b) => b.name.length - a.name.length)
  return longestFirst
}

const unitNamed = (text: string): UnitName | undefined => unitNames().find(({ name }) => name === text)

/** The unit that a folded text starts with, as after a number. */
export const leadingUnit = (text: string): UnitName | undefined =>
  unitNames().find(({ name }) => text.startsWith(name) && holdsTerm(text.slice(0, name.length + 1), name))

/** A name that means its unit wherever it stands. */
function isPlain(name: string): boolean {
  if (NUMBER_WORDS.everydayUnit.includes(name)) return false
  return name.length >= (name < '\u3400' ? SHORTEST_PLAIN_WORD : 2) || /^(km|kg|cm|lb|m2|ft2|mph|kw|gb|mi$)/.test(name)
}

function withoutScale(text: string): string {
  const scale = Object.values(SCALE_WORDS)
    .flat()
    .find((word) => text.startsWith(word))
  return text.slice(scale?.length).trim()
}

/** The symbol of the unit that a label, a remark or an option names. `label` settles what "min" means. */
export function unitOf(text: string, label = ''): string | null {
  const folded = fold(text)
    .replace(/(?<=[a-z])\(s\)/g, '')
    .trim()
  for (const place of UNIT_PLACES) {
    const name = (place.exec(folded)?.[1] ?? '').trim().replace(/^in |\.$/g, '')
    const unit = unitNamed(name) ?? unitNamed(withoutScale(name))
    // A lone "Year" or "年" marks a piece of a date, and a lone "in" leads to a selector.
    const isAlone = name === folded && (text === label || /^(in|year|month|day|年)$/.test(name))
    const isDuration = () => NUMBER_WORDS.duration.some((word) => fold(label).includes(word))
    if (unit && (name === 'min' ? isDuration() : !isAlone)) return unit.symbol
  }
  // A rate such as l/100km is none of its two units.
  const plain = unitNames().find(({ name }) => folded.includes(name) && isPlain(name) && holdsTerm(folded, name))
  // "Publication years" and "Adults (12+ years)" count no years.
  if (plain?.symbol === 'year' && !folded.includes('years of')) return null
  return plain && !/\/\s?\d*$|\bper $/.test(folded.slice(0, folded.indexOf(plain.name))) ? plain.symbol : null
}

/** What turns a number of one unit into the other, or null if nothing does. Currencies never convert. */
export function conversionFactor(from: string, to: string): number | null {
  if (from === to) return 1
  const [source, target] = [from, to].map((unit) => unitNamed(fold(unit)))
  return source && source.measure === target?.measure ? source.size / target.size : null
}
