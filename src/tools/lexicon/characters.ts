import { readdirSync, readFileSync } from 'node:fs'
import { readLexicon } from './read-lexicon.ts'

const { default: table }: { default: string } = await import(import.meta.resolve('opencc-js/dict/TSCharacters'))
const IN_RANGE = /^[\u3400-\u9fff]$/
const pairs = table
  .split('|')
  .map((pair) => pair.split(' ').slice(0, 2))
  .filter((pair) => pair[0] !== pair[1] && pair.every((character) => IN_RANGE.test(character)))

const folder = new URL('../../domains/vocabulary/', import.meta.url)
const used = new Set([
  ...readdirSync(folder).flatMap((name) => [...readFileSync(new URL(name, folder), 'utf8')]),
  ...readLexicon().flatMap(({ section, body }) => (section.startsWith('domain ') ? [...body] : [])),
])

const sideBySide = (chosen: string[][]) => ({
  traditional: chosen.map(([character]) => character).join(''),
  simplified: chosen.map(([, character]) => character).join(''),
})

/** OpenCC's traditional characters: all of them, and for the page bundle those that the ontologies need. */
export const CHARACTER_TABLES = {
  ALL_CHARACTERS: sideBySide(pairs),
  COMMON_CHARACTERS: sideBySide(pairs.filter((pair) => pair.some((character) => used.has(character)))),
}
