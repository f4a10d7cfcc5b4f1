// Packs OpenCC's traditional characters: all of them, and for the page bundle those that the vocabulary needs.
import { readdirSync, readFileSync } from 'node:fs'
import { byHash, packTable } from '../../language/pack-table.ts'
import { hashOf, lookUp, type PackedTable } from '../../language/packed-table.ts'
import { writeGenerated } from '../write-generated.ts'

const { default: table }: { default: string } = await import(import.meta.resolve('opencc-js/dict/TSCharacters'))
const IN_RANGE = /^[\u3400-\u9fff]$/
const pairs = table
  .split('|')
  .map((pair) => pair.split(' ').slice(0, 2))
  .filter((pair) => pair[0] !== pair[1] && pair.every((character) => IN_RANGE.test(character)))

const folder = new URL('../../domains/vocabulary/', import.meta.url)
const used = new Set(readdirSync(folder).flatMap((name) => [...readFileSync(new URL(name, folder), 'utf8')]))

const CHARACTERS = Array.from({ length: 0xa000 - 0x3040 }, (_, at) => String.fromCharCode(0x3040 + at))

/** A character that would pass for one of the table's is entered as standing for itself. */
function packExactly(chosen: string[][]): PackedTable {
  const codes = byHash(chosen.map(([from = '', to = '']) => [from, to.charCodeAt(0)]))
  const packed = packTable(codes)
  const mistaken = CHARACTERS.find(
    (character) => !codes.has(hashOf(character)) && lookUp(packed, hashOf(character)) >= 0,
  )
  return mistaken ? packExactly([...chosen, [mistaken, mistaken]]) : packed
}

function write(file: string, name: string, chosen: string[][]): void {
  const code = `// From OpenCC's TSCharacters (Apache-2.0).\nexport const ${name} = ${JSON.stringify(packExactly(chosen))}`
  writeGenerated(`language/${file}.generated.ts`, 'pack:characters', code)
}

write('all-characters', 'ALL_CHARACTERS', pairs)
write(
  'common-characters',
  'COMMON_CHARACTERS',
  pairs.filter((pair) => pair.some((character) => used.has(character))),
)
