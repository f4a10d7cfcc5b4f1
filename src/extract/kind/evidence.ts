import { THEME_OF } from '../../language/kind-words/topic.ts'
import type { FiredRule } from '../../schema/page-schema.ts'
import type { Group } from '../attributes/group.ts'
import { isSubmitter } from '../control-types.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import { wrapsPage } from '../regions/belong-together.ts'
import type { SnapshotControl, SnapshotOwner } from '../snapshot.ts'
import { type Build, buildOf } from './build.ts'
import { locatingRules } from './locating-rules.ts'
import { type Sample, sampleOf } from './sample.ts'
import { TopicReader, type Wording, wordingOf } from './wording.ts'

export interface Evidence {
  wording: Wording
  build: Build
  /** How its <form> sends it. A script may send a form that has no address, by any method. */
  sending: string[]
  rules: FiredRule[]
  /** Whether it may be called a search at all. */
  maySearch: boolean
}

function sendingOf({ scene: { owner }, hidden }: Sample): string[] {
  if (!owner) return ['formless']
  const sending = [owner.method === 'GET' && !owner.hasAction ? 'unaddressed' : owner.method]
  if (wrapsPage(owner)) return ['page-wide']
  if (owner.role === 'search') sending.push('role search')
  if (owner.enctype === 'multipart/form-data') sending.push('multipart')
  if (hidden.some(({ token }) => token)) sending.push('token')
  return sending
}

/** Search forms get submitted. One whose only way to be sent deletes, spends or signs in is none, whatever its fields say. */
function isHarmful({ scene, buttons }: Sample, { button = [] }: Wording): boolean {
  const submits = scene.owner !== undefined && buttons.some(({ control }) => isSubmitter(control.type))
  const harms = button.some((topic) => topic === 'remove' || topic === 'buy' || topic === 'pay' || topic === 'signIn')
  return submits && harms && !button.some((topic) => THEME_OF[topic] === 'searching' || topic === 'go')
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
    return {
      wording,
      build: buildOf(sample),
      sending: sendingOf(sample),
      rules: locatingRules(sample, wording),
      maySearch: groups.length > 0 && !isHarmful(sample, wording),
    }
  }
}
