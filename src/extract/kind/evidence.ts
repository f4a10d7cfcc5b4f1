import { isSubmitter } from '../../schema/control-types.ts'
import type { FiredRule } from '../../schema/page-schema.ts'
import type { Analysis } from '../analyse.ts'
import { type Filter, resultsRect } from '../filters/find-filters.ts'
import type { PageIndex } from '../page-index.ts'
import { wrapsPage } from '../regions/belong-together.ts'
import type { SnapshotControl, SnapshotOwner } from '../snapshot.ts'
import { type Build, buildOf, repeatsOneBox } from './build.ts'
import { locatingRules } from './locating-rules.ts'
import { type Sample, sampleOf } from './sample.ts'
import { type Neighbours, surroundingsOf } from './surroundings.ts'
import { type Topic, themeOf } from './topic.ts'
import { TopicReader, type TopicsByZone, wordingOf } from './wording.ts'

export interface KindFeatures {
  wording: TopicsByZone
  build: Build
  surroundings: string[]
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

const HARMS: Topic[] = ['remove', 'buy', 'pay', 'signIn']

/** Search forms get submitted. One whose only way to be sent deletes, spends or signs in is none, whatever its fields say. */
const isHarmful = ({ scene, buttons }: Sample, wording: TopicsByZone): boolean =>
  wording.some(({ zone, topic }) => zone === 'button' && HARMS.includes(topic)) &&
  scene.owner !== undefined &&
  buttons.some(({ control }) => isSubmitter(control.type)) &&
  !wording.some(({ zone, topic }) => zone === 'button' && (topic === 'go' || themeOf(topic) === 'searching'))

/** Gathers the evidence on each form of one page. */
export class KindFeatureReader {
  private readonly neighbours: Neighbours
  private readonly reader: TopicReader
  private readonly hidden = new Map<SnapshotOwner | undefined, SnapshotControl[]>()

  constructor(page: PageIndex, filters: Filter[]) {
    this.neighbours = { results: resultsRect(page), filters: filters.map(({ list }) => list.rect) }
    this.reader = new TopicReader(page)
    const { controls, owners } = page.snapshot
    controls.forEach((control) => {
      if (control.type !== 'hidden' || control.owner < 0) return
      const owner = owners[control.owner]
      if (!this.hidden.get(owner)?.push(control)) this.hidden.set(owner, [control])
    })
  }

  featuresOf({ region, scene, texts, groups }: Analysis): KindFeatures {
    const sample = sampleOf(scene, texts, groups, this.hidden.get(scene.owner) ?? [])
    const wording = wordingOf(sample, this.reader)
    return {
      wording,
      build: buildOf(sample),
      surroundings: surroundingsOf(sample, this.neighbours),
      sending: sendingOf(sample),
      rules: locatingRules(sample, wording),
      maySearch: groups.length > 0 && !region.bulk && !repeatsOneBox(sample) && !isHarmful(sample, wording),
    }
  }
}
