import type { UnifiedAttribute } from '../../schema/unified-interface.ts'
import type { MemberDuty, ValuePiece } from '../../schema/vocabulary.ts'
import { positionInSite } from '../site-of.ts'
import { loneEndOf } from './ends.ts'
import type { ResolvedAttribute } from './target.ts'

type Link = UnifiedAttribute['parts'][number]

/** One way to put a unified attribute to one site. */
export interface FieldMapping {
  target: ResolvedAttribute
  field?: string
  /** The site counts in parts what we ask as a whole, or the other way round. */
  count?: 'addend' | 'total'
}

/** What ties a unified attribute to one site. */
export interface Links {
  members: UnifiedAttribute['members']
  parts: Link[]
}

export function linksBySite({ members, parts }: UnifiedAttribute): Map<number, Links> {
  const bySite = new Map<number, Links>()
  for (const { site } of [...members, ...parts]) bySite.set(site, { members: [], parts: [] })
  for (const member of members) bySite.get(member.site)?.members.push(member)
  for (const part of parts) bySite.get(part.site)?.parts.push(part)
  return bySite
}

/** Several attributes of a site as the one that they make up: "Min price" and "Max price", or day, month and year. */
function merge(shares: { target: ResolvedAttribute; duty?: MemberDuty; piece?: ValuePiece }[]): FieldMapping[] {
  const first = shares[0]?.target
  if (!first) return []
  const parts = shares.flatMap(({ target, duty, piece }) =>
    target.parts.map((part) =>
      part.duty === 'value' ? { ...part, duty: duty ?? part.duty, piece: part.piece ?? piece } : part,
    ),
  )
  return [{ target: { ...first, parts } }]
}

/** The routes, in the order of preference. */
export function routesOf(links: Links, targets: ResolvedAttribute[]): FieldMapping[] {
  const members = links.members.flatMap((member) => targets[positionInSite(member)] ?? [])
  const ends = members.flatMap((target) => {
    const duty: MemberDuty | undefined = loneEndOf(target.attribute.operators)
    return duty ? [{ target, duty }] : []
  })
  const pieces: { target: ResolvedAttribute; piece: ValuePiece }[] = []
  const others: FieldMapping[] = []
  for (const part of links.parts) {
    const { as, field } = part
    const target = targets[positionInSite(part)]
    if (!target) continue
    if (as === 'min' || as === 'max') ends.push({ target, duty: as })
    else if (as === 'field') others.push({ target, field })
    else if (as === 'addend' || as === 'total') others.push({ target, count: as })
    else pieces.push({ target, piece: as })
  }
  return [...merge(ends), ...members.map((target) => ({ target })), ...merge(pieces), ...others]
}
