// Packs OpenCC's traditional characters: all of them, and for the page bundle those that the vocabulary needs.
import { readdirSync, readFileSync } from 'node:fs'
import { writeGenerated } from '../write-generated.ts'

const { default: table }: { default: string } = await import(import.meta.resolve('opencc-js/dict/TSCharacters'))
const IN_RANGE = /^[\u3400-\u9fff]$/
const pairs = table
  .split('|')
  .map((pair) => pair.split(' ').slice(0, 2))
  .filter((pair) => pair[0] !== pair[1] && pair.every((character) => IN_RANGE.test(character)))

const folder = new URL('../../domains/vocabulary/', import.meta.url)
const used = new Set(readdirSync(folder).flatMap((name) => [...readFileSync(new URL(name, folder), 'utf8')]))

function write(file: string, name: string, chosen: string[][]): void {
  const sides = [0, 1].map((side) => chosen.map((pair) => pair[side]).join(''))
  const code = `// From OpenCC's TSCharacters (Apache-2.0).\nexport const ${name}: readonly [string, string] = ${JSON.stringify(sides)}`
  writeGenerated(`language/${file}.generated.ts`, 'train:domains', code)
}

write('all-characters', 'ALL_CHARACTERS', pairs)
write(
  'common-characters',
  'COMMON_CHARACTERS',
  pairs.filter((pair) => pair.some((character) => used.has(character))),
)
