import type { LabelSource } from '../../schema/vocabulary.ts'
import { isChoice } from '../control-types.ts'
import { sameLine } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { isInverted } from './inverted-rows.ts'
import { addLayoutFeatures, corridorOf, holdsOtherField } from './layout-features.ts'
import { addDeclaredFeatures, addStructureFeatures, isDeclared } from './markup-features.ts'
import { adjoiningTexts, nearestTexts } from './nearby-texts.ts'
import { addOwnNameFeatures, type OwnName, ownNames } from './own-names.ts'
import { FEATURES_OF, type Side, sideOf } from './side.ts'
import { Tally, type Weights } from './tally.ts'
import type { Label, Shape, Target } from './target.ts'
import { addTextFeatures } from './text-features.ts'

/** A label that a target might have: a text of the page, or a name of its own. With neither it stands for abstaining. */
export interface Candidate {
  target: Target
  text: Text | undefined
  side: Side | undefined
  name: OwnName | undefined
  tally: Tally
}

const MOST_DECLARED = 4

function sourceOf(text: Text, side: Side, target: Target, { page }: Scene): LabelSource {
  if (isDeclared(text, target) && text.source.names.length === 1) return 'declared'
  if (side === 'apart') return 'source-order'
  if (side !== 'above' && side !== 'corner') return side
  const { tag } = page.node(page.around(target.node, text.order))
  const row = tag === 'table' || tag === 'tbody' ? page.nearest(target.node, (node) => node.tag === 'tr') : -1
  return row >= 0 && page.fieldsIn(row) > 1 ? 'column-heading' : 'above'
}

export function labelOf({ text, side, name, target }: Candidate, scene: Scene): Label | undefined {
  return text && side ? { phrase: text.phrase, source: sourceOf(text, side, target, scene), text } : name
}

/** Finds and scores the candidates of a scene's targets. */
export class Candidates {
  readonly scene: Scene
  private readonly weights: Weights
  private readonly keepsFeatures: boolean
  private readonly declared = new Map<number, Text[]>()
  private readonly ofTexts: Partial<Record<Shape, Map<Text, Tally>>> = {}
  private readonly ofTargets = new Map<Target, Candidate[]>()
  private readonly usualSize: number

  constructor(scene: Scene, weights: Weights, keepsFeatures: boolean) {
    this.scene = scene
    this.weights = weights
    this.keepsFeatures = keepsFeatures
    const sizes = scene.texts.map((text) => {
      const { names, fontSize } = text.source
      for (let at = 0; at < names.length; at++) {
        const texts = this.declared.get(names[at] as number)
        if (!texts) this.declared.set(names[at] as number, [text])
        else if (texts.length < MOST_DECLARED) texts.push(text)
      }
      return fontSize
    })
    this.usualSize = Float32Array.from(sizes).sort()[sizes.length >> 1] ?? 0
  }

  newTally({ shape }: Target): Tally {
    return new Tally(this.weights[shape], this.keepsFeatures)
  }

  of(target: Target, taken: ReadonlySet<Text>): Candidate[] {
    const known = this.ofTargets.get(target)
    if (known) return known.filter(({ text }) => !text || !taken.has(text))
    const candidates = this.fromTexts(target, taken)
    ownNames(target, this.scene).forEach((name) => {
      const tally = this.newTally(target)
      addOwnNameFeatures(tally, name, target)
      candidates.push({ target, text: undefined, side: undefined, name, tally })
    })
    candidates.push(this.abstention(target))
    this.ofTargets.set(target, candidates)
    return candidates
  }

  private abstention(target: Target): Candidate {
    const tally = this.newTally(target)
    const before = this.scene.fieldAt.get(target.first - 1)
    if (before && !isChoice(before.control.type) && sameLine(before.box, target.box)) tally.add('none-after-field')
    return { target, text: undefined, side: undefined, name: undefined, tally }
  }

  private fromTexts(target: Target, taken: ReadonlySet<Text>): Candidate[] {
    const { scene } = this
    const option = target.shape === 'option'
    const free = (text: Text): boolean =>
      (text.phrase.key !== '' || (option && text.source.names.length > 0)) && !taken.has(text)
    const tied = adjoiningTexts(target, scene)
      .concat(this.declared.get(target.lead.position) ?? [])
      .filter(free)
    const inverted = isInverted(target, scene)
    const candidates: Candidate[] = []
    let opposed = false
    tied.concat(nearestTexts(target, scene, free)).forEach((text, at, texts) => {
      if (texts.indexOf(text) < at) return
      const side = sideOf(text, target)
      const corridor = corridorOf(text, target, side)
      const blocked = corridor !== undefined && holdsOtherField(corridor, target, scene)
      // Behind another field, only a <label> can tie a text to this one.
      if (blocked && !isDeclared(text, target) && !text.source.target) return
      const tally = this.newTally(target)
      if (blocked) tally.add(FEATURES_OF[side].blocked)
      else opposed ||= side === 'left' || side === 'above' || side === 'floating'
      if (inverted) tally.add(FEATURES_OF[side].inverted)
      tally.addAll(this.ofText(text, target))
      addDeclaredFeatures(tally, text, target, scene)
      addStructureFeatures(tally, text, target, scene)
      addLayoutFeatures(tally, text, target, side, corridor, scene)
      candidates.push({ target, text, side, name: undefined, tally })
    })
    // A text after or under a control is its label mostly when nothing stands before it.
    if (!opposed) for (const { side, tally } of candidates) tally.add(FEATURES_OF[side as Side].unopposed)
    return candidates
  }

  private ofText(text: Text, target: Target): Tally {
    this.ofTexts[target.shape] ??= new Map()
    const tallies = this.ofTexts[target.shape] as Map<Text, Tally>
    let tally = tallies.get(text)
    if (!tally) {
      tally = this.newTally(target)
      addTextFeatures(tally, text, this.scene, this.usualSize)
      tallies.set(text, tally)
    }
    return tally
  }
}
