import { packLists } from '../../language/pack-table.ts'
import { EMPTY_HASH, hashOf } from '../../language/packed-table.ts'
import { units } from '../../language/units.ts'
import type { TermIndex } from './term-index.ts'

export const hashOfTerm = (term: string): number => hashOf(units(term).join(''))

export const packTerms = (sensesByHash: ReadonlyMap<number, ReadonlySet<number>>): TermIndex =>
  packLists(new Map([...sensesByHash].filter(([hash]) => hash !== EMPTY_HASH)))
