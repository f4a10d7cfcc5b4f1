import type { LabelSource } from '../../schema/vocabulary.ts'
import { isChoice } from '../control-types.ts'
import { sameLine } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { isInverted } from './inverted-rows.ts'
import { addLayoutFeatures, corridorOf, holdsOtherField } from './layout-features.ts'
import { addDeclaredFeatures, addStructureFeatures, isDeclared } from './markup-features.ts'
import { textsFor } from './nearby-texts.ts'
import { addOwnNameFeatures, type OwnName, ownNames } from './own-names.ts'
import { FEATURES_OF, type Side, sideOf } from './side.ts'
import type { Tally } from './tally.ts'
import type { Label, Target } from './target.ts'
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
  if (text.source.names.length === 1 && isDeclared(text, target)) return 'declared'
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
  private readonly newTally: (target: Target) => Tally
  private readonly declared = new Map<number, Text[]>()
  /** By the text's position and the target's shape. */
  private readonly ofTexts = new Map<number, Tally>()
  private readonly ofTargets = new Map<Target, Candidate[]>()
  private readonly usualSize: number

  constructor(scene: Scene, newTally: (target: Target) => Tally) {
    this.scene = scene
    this.newTally = newTally
    const sizes = scene.texts.map((text) => {
      const { names, fontSize } = text.source
      for (let at = 0; at < names.length; at++) {
        const texts = this.declared.get(names[at] as number)
        if (!texts) this.declared.set(names[at] as number, [text])
        else if (texts.length < MOST_DECLARED) texts.push(text)
      }
      return fontSize
    })
    this.usualSize = (sizes.length > 1 ? new Float32Array(sizes).sort() : sizes)[sizes.length >> 1] ?? 0
  }

  /** Adds a target's candidates to those that are offered. */
  offer(offered: Candidate[], target: Target, taken: ReadonlySet<Text>): void {
    const candidates = this.ofTargets.get(target) ?? this.find(target, taken)
    for (let at = 0; at < candidates.length; at++) {
      const candidate = candidates[at] as Candidate
      if (!candidate.text || !taken.has(candidate.text)) offered.push(candidate)
    }
  }

  private find(target: Target, taken: ReadonlySet<Text>): Candidate[] {
    const candidates = this.fromTexts(target, taken)
    ownNames(target, this.scene).forEach((name) => {
      const tally = this.newTally(target)
      addOwnNameFeatures(tally, name, target)
      candidates.push({ target, text: undefined, side: undefined, name, tally })
    })
    const abstaining = this.newTally(target)
    if (followsField(target, this.scene)) abstaining.add('none-after-field')
    candidates.push({ target, text: undefined, side: undefined, name: undefined, tally: abstaining })
    this.ofTargets.set(target, candidates)
    return candidates
  }

  private fromTexts(target: Target, taken: ReadonlySet<Text>): Candidate[] {
    const { scene } = this
    const texts = textsFor(target, scene, this.declared.get(target.lead.position), taken)
    const inverted = isInverted(target, scene)
    const candidates: Candidate[] = []
    let opposed = false
    for (let at = 0; at < texts.length; at++) {
      const text = texts[at] as Text
      const side = sideOf(text, target)
      const corridor = corridorOf(text, target, side)
      const blocked = corridor !== undefined && holdsOtherField(corridor, target, scene)
      // Behind another field, only a <label> can tie a text to this one.
      if (blocked && !isDeclared(text, target) && !text.source.target) continue
      const tally = this.newTally(target)
      if (blocked) tally.add(FEATURES_OF[side].blocked)
      else opposed ||= side === 'left' || side === 'above' || side === 'floating'
      if (inverted) tally.add(FEATURES_OF[side].inverted)
      tally.addAll(this.ofText(text, target))
      addDeclaredFeatures(tally, text, target, scene)
      addStructureFeatures(tally, text, target, scene)
      addLayoutFeatures(tally, text, target, side, corridor, scene)
      candidates.push({ target, text, side, name: undefined, tally })
    }
    // A text after or under a control is its label mostly when nothing stands before it.
    if (!opposed) for (const { side, tally } of candidates) tally.add(FEATURES_OF[side as Side].unopposed)
    return candidates
  }

  private ofText(text: Text, target: Target): Tally {
    const key = 3 * text.position + (target.shape === 'box' ? 0 : target.shape === 'set' ? 1 : 2)
    let tally = this.ofTexts.get(key)
    if (!tally) {
      tally = this.newTally(target)
      addTextFeatures(tally, text, this.scene, this.usualSize)
      this.ofTexts.set(key, tally)
    }
    return tally
  }
}

function followsField({ first, box }: Target, { fieldAt }: Scene): boolean {
  const before = fieldAt.get(first - 1)
  return before !== undefined && !isChoice(before.control.type) && sameLine(before.box, box)
}
