import { groupBy } from '../domains/group-by.ts'
import type { Matcher } from './matcher.ts'
import type { SiteAttribute, UnifiedPart } from './site-attribute.ts'

type Piece = UnifiedPart['as']

const DATE_PIECES: Piece[] = ['day', 'month', 'year']
const NAME_PIECES: Piece[] = ['first-name', 'last-name']
const ENDS: Piece[] = ['min', 'max']

/** Which one of these pieces an attribute is, by its controls or its label. */
function pieceOf({ attribute, evidence }: SiteAttribute, pieces: Piece[]): Piece | undefined {
  const held = pieces.filter((piece) =>
    attribute.members.some((member) => member.duty === piece || member.piece === piece),
  )
  const found = held.length ? held : pieces.filter((piece) => evidence.label.marks.includes(`@${piece}`))
  return found.length === 1 ? found[0] : undefined
}

/** Neighbours such as Month, Day and Year. */
function dateRuns(form: SiteAttribute[]): Map<Piece, SiteAttribute>[] {
  const runs = [new Map<Piece, SiteAttribute>()]
  for (const item of form) {
    const piece = pieceOf(item, DATE_PIECES)
    if (!piece || runs.at(-1)?.has(piece)) runs.push(new Map())
    if (piece) runs.at(-1)?.set(piece, item)
  }
  return runs.filter((run) => run.has('month') && run.size > 1)
}

function markDates(form: SiteAttribute[], matcher: Matcher): void {
  const runs = dateRuns(form)
  if (!runs.length) return
  const inRuns = new Set(runs.flatMap((run) => [...run.values()]))
  const taken = new Set(form.filter((item) => !inRuns.has(item)).map((item) => item.concept))
  const isFreeDate = (id: string | null) => id && matcher.concepts.get(id)?.shape === 'date' && !taken.has(id)
  const usual = [...matcher.concepts.values()].filter(({ share, id }) => share > 0 || id === 'date').map(({ id }) => id)
  for (const run of runs) {
    const named = [...run.values()].map((item) => item.concept).filter((id) => id !== 'date')
    const concept = [...named, ...usual].find(isFreeDate)
    if (!concept) continue
    taken.add(concept)
    for (const [piece, item] of run) Object.assign(item, { concept, piece })
  }
}

/** Finds the attributes of a form that only together answer to one elsewhere: a date's selects, a range's ends, a name's parts. */
export function markPieces(form: SiteAttribute[], matcher: Matcher): void {
  markDates(form, matcher)
  for (const [concept, items] of groupBy(form, (item) => item.concept)) {
    if (!concept || items.length !== 2 || items.some((item) => item.piece)) continue
    for (const pieces of [NAME_PIECES, ENDS]) {
      const found = items.map((item) => pieceOf(item, pieces))
      if (!pieces.every((piece) => found.includes(piece))) continue
      for (const [at, item] of items.entries()) item.piece = found[at]
    }
  }
}
