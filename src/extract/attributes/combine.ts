import type { Pairing } from '../labels/target.ts'
import type { Scene } from '../layout/scene.ts'
import type { Weights } from '../weights.ts'
import { assemble, keepLabels } from './assemble.ts'
import { type Atom, atomsOf, bySourceOrder } from './atoms.ts'
import { proposeCaptions } from './captions.ts'
import { type Group, isAttribute } from './group.ts'
import { type GroupCandidate, Proposer } from './propose.ts'

/** The candidates with the highest sum of scores that hold each atom once, by dynamic programming. */
export function bestPartition(chart: GroupCandidate[][]): GroupCandidate[] {
  const totals = new Array<number>(chart.length + 1).fill(0)
  const best: GroupCandidate[] = []
  for (let at = chart.length - 1; at >= 0; at--) {
    for (const candidate of chart[at] ?? []) {
      const total = candidate.evidence.reduce((sum, { score }) => sum + score, totals[candidate.end] as number)
      if (best[at] && total <= (totals[at] as number)) continue
      best[at] = candidate
      totals[at] = total
    }
  }
  const partition: GroupCandidate[] = []
  for (let next = best[0]; next; next = best[next.end]) partition.push(next)
  return partition
}

/** The groups of a partition. Those of several atoms come again with the captions that they might have. */
export function groupsOf(partition: GroupCandidate[], atoms: Atom[], scene: Scene, pair: Pairing, weights: Weights) {
  const groups = partition.map((candidate) => assemble(candidate, atoms, scene, weights))
  const joined = partition.flatMap(({ start, end }, at) =>
    end - start > 1 ? { group: groups[at] as Group, members: atoms.slice(start, end) } : [],
  )
  const captions = proposeCaptions(joined, groups, scene, pair, weights)
  return { groups, joined: joined.map((it, at) => ({ ...it, captions: captions[at] ?? [] })) }
}

/** Labels a scene's fields and combines them into logical attributes. */
export function combine(scene: Scene, pair: Pairing, weights: Weights): Group[] {
  const all = atomsOf(scene, pair)
  const atoms = all.filter(isAttribute)
  if (atoms.length < 2) return all
  const partition = bestPartition(new Proposer(atoms, scene, weights).candidates())
  const { groups, joined } = groupsOf(partition, atoms, scene, pair, weights)
  for (const { group, members, captions } of joined) {
    const [best] = captions.sort((a, b) => b.evidence.score - a.evidence.score)
    if (best && best.evidence.score > 0) group.label = best.label
    keepLabels(group, members)
  }
  return groups.concat(all.filter((atom) => !isAttribute(atom))).sort(bySourceOrder)
}
