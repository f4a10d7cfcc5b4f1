import type { Phrase } from '../../language/cues/phrase.ts'
import { isChoice } from '../../schema/control-types.ts'
import { sameLine } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { LabelCandidate } from './candidates.ts'
import {
  addLinkFeatures,
  addRemarkFeatures,
  addSeriesFeatures,
  addTopicFeatures,
  headOfOffers,
} from './context-features.ts'
import type { FeatureSum } from './feature-sum.ts'
import { isInverted } from './inverted-rows.ts'
import { addLayoutFeatures, corridorOf, holdsOtherField } from './layout-features.ts'
import { addDeclaredFeatures, addStructureFeatures, isDeclared } from './markup-features.ts'
import { isFree, textsDrawnNear } from './nearby-texts.ts'
import { addOwnNameFeatures, isBare, ownNames } from './own-names.ts'
import { sideOf } from './side.ts'
import type { LabelTarget } from './target.ts'
import { addTextFeatures, isConnector } from './text-features.ts'

const MOST_DECLARED = 4
const MOST_OPENERS = 3

/** The search for one target's candidates. */
interface Search {
  target: LabelTarget
  inverted: boolean
  candidates: LabelCandidate[]
  /** Whether the control shows a prompt that could name it. */
  prompted: boolean
  /** The text before the links or figures that lead up to the target. */
  head: Text | undefined
  /** The first texts of the elements that hold the target alone, the widest last. */
  openers: Text[]
  /** Whether a text stands before the target. */
  opposed: boolean
}

function followsField({ first, rect }: LabelTarget, { fieldAt }: Scene): boolean {
  const before = fieldAt.get(first - 1)
  return before !== undefined && !isChoice(before.control.type) && sameLine(before.rect, rect)
}

function openersOf({ node, fields, first }: LabelTarget, { page, textAt }: Scene): Text[] {
  const openers: Text[] = []
  for (let at = node; at > 0 && openers.length < MOST_OPENERS && page.fieldsIn(at) <= fields.length; ) {
    const order = page.node(at).first
    const text = order < first && textAt.get(order)
    if (text) openers.push(text)
    at = page.around(at, order - 1)
  }
  return openers
}

/** Finds and scores the candidates of a scene's targets. */
export class CandidateFinder {
  readonly scene: Scene
  private readonly newTally: (target: LabelTarget) => FeatureSum
  private readonly usualSize: number
  private readonly repeated = new Set<Phrase>()
  /** By the control's position. */
  private declared: Map<number, Text[]> | undefined

  constructor(scene: Scene, newTally: (target: LabelTarget) => FeatureSum) {
    this.scene = scene
    this.newTally = newTally
    const seen = new Set<Phrase>()
    const sizes = scene.texts.map((text) => {
      ;(seen.has(text.phrase) ? this.repeated : seen).add(text.phrase)
      const { names, fontSize } = text.source
      for (let at = 0; at < names.length; at++) this.declare(names[at] as number, text)
      return fontSize
    })
    this.usualSize = (sizes.length > 1 ? new Float32Array(sizes).sort() : sizes)[sizes.length >> 1] ?? 0
  }

  private declare(position: number, text: Text): void {
    this.declared ??= new Map()
    const texts = this.declared.get(position)
    if (!texts) this.declared.set(position, [text])
    else if (texts.length < MOST_DECLARED) texts.push(text)
  }

  /** The last of them stands for abstaining. */
  candidatesFor(target: LabelTarget, taken: ReadonlySet<Text>): LabelCandidate[] {
    const { scene } = this
    const { textAt, page } = scene
    const { first, last, shape } = target
    const candidates: LabelCandidate[] = []
    const names = ownNames(target, scene)
    const search: Search = {
      target,
      inverted: isInverted(target, scene),
      candidates,
      prompted: names.some(
        ({ source, kind, phrase }) =>
          source === 'prompt' && kind !== 'first-option' && kind !== 'shared-opening' && !isBare(phrase),
      ),
      head: shape === 'option' ? undefined : headOfOffers(target, scene),
      openers: shape === 'option' ? [] : openersOf(target, scene),
      opposed: false,
    }
    const declared = this.declared?.get(target.lead.position) ?? []
    // An option that is named for screen readers alone is drawn as a picture, so no text beside it is its own.
    const isPicture = shape === 'option' && declared.length > 0 && declared.every(({ source }) => source.unseen)
    const texts = new Set([
      ...(shape === 'option' ? [last + 1, first - 1] : [first - 1, last + 1, first - 2]).map((at) => textAt.get(at)),
      ...declared,
      textAt.get(page.node(target.node).first),
      search.head,
      ...search.openers,
      ...textsDrawnNear(target, scene, taken),
    ])
    for (const text of isPicture ? declared : texts) if (text && isFree(text, target, taken)) this.addText(search, text)
    // A text after or under a control is its label mostly when nothing stands before it.
    if (!search.opposed) for (const { side, sum } of candidates) sum.add(`${side}-unopposed`)
    for (const name of names) {
      const sum = this.newTally(target)
      addOwnNameFeatures(sum, name, target, scene)
      candidates.push({ target, text: undefined, side: undefined, name, sum })
    }

    const abstaining = this.newTally(target)
    if (followsField(target, scene)) abstaining.add('none-after-field')
    candidates.push({ target, text: undefined, side: undefined, name: undefined, sum: abstaining })
    return candidates
  }

  private addText(search: Search, text: Text): void {
    const { target, candidates } = search
    const { scene } = this
    const side = sideOf(text, target)
    const corridor = corridorOf(text, target, side)
    const blocked = corridor !== undefined && holdsOtherField(corridor, target, scene)
    // Behind another field, only a <label> can tie a text to this one.
    if (blocked && !isDeclared(text, target) && !text.source.target) return
    const sum = this.newTally(target)
    if (blocked) sum.add(`${side}-blocked`)
    else search.opposed ||= side === 'left' || side === 'above' || side === 'floating'
    if (search.inverted) sum.add(`${side}-inverted`)
    if (search.prompted && !isDeclared(text, target)) sum.add(`${side}-over-prompt`)
    // What follows "[ ] – [ ]" is the unit of both ends, in whatever language.
    const before = text.order === target.last + 1 && scene.textAt.get(target.first - 1)
    if (before && isConnector(before) && !text.phrase.has('max')) sum.add('closes-range')
    if (this.repeated.has(text.phrase)) sum.add('repeated')
    const opens = search.openers.indexOf(text)
    if (opens >= 0 && scene.fields.length > target.fields.length)
      sum.add(opens === search.openers.length - 1 ? 'opens-widest-scope' : 'opens-inner-scope')
    // The first cell of a row may hold several lines, so its first text is not level with the field.
    if (side === 'corner' && text === search.openers.at(-1)) sum.add('heads-row')
    addTextFeatures(sum, text, scene, this.usualSize)
    addSeriesFeatures(sum, text, scene)
    addRemarkFeatures(sum, text, target, scene)
    addLinkFeatures(sum, text, target, scene)
    addTopicFeatures(sum, text, target, scene)
    addDeclaredFeatures(sum, text, target, scene)
    addStructureFeatures(sum, text, target, scene)
    // The offers between explain its distance.
    if (text === search.head) for (const name of [side, `${side}-past-offers`]) sum.add(name)
    else addLayoutFeatures(sum, text, target, side, corridor, scene)
    candidates.push({ target, text, side, name: undefined, sum })
  }
}
