import type { TermTable } from '../../language/term-table.ts'
import type { Weights } from '../../language/weights.ts'
import type { ConceptShape } from '../../schema/ontology.ts'

/** Ontologies compiled for speed. A term's sense is a row's position times four, plus its use. */
export interface DomainModel extends TermTable<number> {
  /** The first is the general one, whose concepts every domain shares. */
  domains: string[]
  /** Rows joined by ";", each its fields joined by "," with those at the end left out if empty. */
  rows: string
  /** For each domain, the Bayesian network's log odds when none of its concepts is present. */
  baselines: number[]
  /** For each domain, the positions of the rows that an attribute may be without naming them. */
  usual: number[][]
  conceptWeights: Weights
  domainWeights: Weights
}

/** A concept of one domain. Rows whose id starts with "@" are no concepts but marks: @filler, @topic, @min. */
export interface ConceptRow {
  position: number
  domain: number
  id: string
  shape: ConceptShape | undefined
  vague: boolean
  /** No general concept has its id. */
  special: boolean
  follows: string | undefined
  /** The share of its domain's forms that have it. */
  share: number
  /** The log of how much likelier it is in its domain than elsewhere: alone, and beside the concept that it follows. */
  alone: number
  paired: number
  /** What its presence takes back from the domain's baseline. */
  expected: number
}

export const GENERAL = 0
export const TERM = 0
export const WEAK_TERM = 1
export const VALUE = 2
export const TOPIC = 3
export const SHAPES: readonly ConceptShape[] = [
  'text',
  'place',
  'date',
  'time',
  'year',
  'count',
  'money',
  'choice',
  'flag',
]

/** A sense modulo this is its use. */
export const USES = 4
export const senseOf = (row: number, use: number): number => row * USES + use

export const domainAt = (model: DomainModel, position: number): string | null =>
  position === GENERAL ? null : (model.domains[position] ?? null)

const unpacked = new WeakMap<DomainModel, { texts: string[]; rows: ConceptRow[] }>()

/** Rows are unpacked one by one, since a page meets only a few. */
export function rowOf(model: DomainModel, sense: number): ConceptRow {
  let table = unpacked.get(model)
  if (!table) {
    table = { texts: model.rows.split(';'), rows: [] }
    unpacked.set(model, table)
  }
  const position = (sense / USES) | 0
  table.rows[position] ??= unpackRow(table.texts[position] ?? '', position)
  return table.rows[position]
}

function unpackRow(text: string, position: number): ConceptRow {
  const fields = text.split(',')
  const traits = fields[2] ?? ''
  const tenths = (at: number): number => +(fields[at] ?? 0) / 10
  return {
    position,
    domain: +(fields[0] as string),
    id: fields[1] ?? '',
    shape: traits ? SHAPES[+traits.charAt(0)] : undefined,
    vague: traits.includes('v'),
    special: !traits.includes('g'),
    alone: tenths(3),
    expected: tenths(4),
    share: tenths(5),
    follows: fields[6],
    paired: tenths(7),
  }
}

export function packRow({
  domain,
  id,
  shape,
  vague,
  special,
  follows,
  share,
  alone,
  paired,
  expected,
}: ConceptRow): string {
  if (!shape) return `${domain},${id}`
  const tenths = (value: number) => Math.round(value * 10)
  const traits = `${SHAPES.indexOf(shape)}${vague ? 'v' : ''}${special ? '' : 'g'}`
  const rest = [...[alone, expected, share].map(tenths), follows, follows && tenths(paired)]
  return `${domain},${id},${traits}${`,${rest}`.replace(/(,0?)+$/, '')}`
}
