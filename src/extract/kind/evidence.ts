import type { FiredRule } from '../../schema/page-schema.ts'
import type { Group } from '../attributes/group.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl, SnapshotOwner } from '../snapshot.ts'
import { buildOf } from './build.ts'
import { locatingRules } from './locating-rules.ts'
import { sampleOf } from './sample.ts'
import { TopicReader, type Wording, wordingOf } from './wording.ts'

export interface Evidence {
  wording: Wording
  build: string[]
  rules: FiredRule[]
}

/** Gathers the evidence on each form of one page. */
export class Witness {
  private readonly reader: TopicReader
  private readonly hidden = new Map<SnapshotOwner | undefined, SnapshotControl[]>()

  constructor(page: PageIndex, terms: string) {
    this.reader = new TopicReader(page, terms)
    const { controls, owners } = page.snapshot
    for (const control of controls) {
      if (control.type !== 'hidden' || control.owner < 0) continue
      const owner = owners[control.owner]
      if (!this.hidden.get(owner)?.push(control)) this.hidden.set(owner, [control])
    }
  }

  evidenceOn(scene: Scene, texts: Text[], groups: Group[]): Evidence {
    const sample = sampleOf(scene, texts, groups, this.hidden.get(scene.owner) ?? [])
    const wording = wordingOf(sample, this.reader)
    return { wording, build: buildOf(sample), rules: locatingRules(sample, wording) }
  }
}

export function featuresOf({ wording, build, rules }: Evidence): string[] {
  const features = new Set(['bias', ...build])
  for (const { rule } of rules) features.add(`rule ${rule}`)
  for (const [zone, topics] of Object.entries(wording)) {
    for (const topic of topics) {
      features.add(`${zone} ${topic}`)
      if (zone !== 'title' && zone !== 'link' && zone !== 'hidden') features.add(topic)
    }
  }
  return [...features]
}
