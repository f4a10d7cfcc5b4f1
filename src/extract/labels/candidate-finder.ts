import { isChoice } from '../../schema/control-types.ts'
import { sameLine } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { Candidate } from './candidates.ts'
import { isInverted } from './inverted-rows.ts'
import { addLayoutFeatures, corridorOf, holdsOtherField } from './layout-features.ts'
import { addDeclaredFeatures, addStructureFeatures, isDeclared } from './markup-features.ts'
import { isFree, textsDrawnNear } from './nearby-texts.ts'
import { addOwnNameFeatures, ownNames } from './own-names.ts'
import { sideOf } from './side.ts'
import { type Tally, UNIT } from './tally.ts'
import type { Target } from './target.ts'
import { addTextFeatures } from './text-features.ts'

const MOST_DECLARED = 4

/** On the corpus, no other candidate beats an adjoining or declared text with this score. */
const SURE = 6 * UNIT
const SURE_FOR_CHOICES = 4 * UNIT
/** Nor does a text that is only drawn nearby beat one with this. */
const LIKELY = 2 * UNIT

/** The search for one target's candidates, which stand in `candidates` from `start` on. */
interface Search {
  target: Target
  taken: ReadonlySet<Text>
  inverted: boolean
  candidates: Candidate[]
  start: number
  /** Whether a text stands before the target. */
  opposed: boolean
}

function likeliest({ candidates, start }: Search): Candidate | undefined {
  let best: Candidate | undefined
  for (let at = start; at < candidates.length; at++) {
    const candidate = candidates[at] as Candidate
    if (candidate.tally.score > (best?.tally.score ?? LIKELY)) best = candidate
  }
  return best
}

function followsField({ first, box }: Target, { fieldAt }: Scene): boolean {
  const before = fieldAt.get(first - 1)
  return before !== undefined && !isChoice(before.control.type) && sameLine(before.box, box)
}

/** Finds and scores the candidates of a scene's targets. */
export class CandidateFinder {
  readonly scene: Scene
  private readonly newTally: (target: Target) => Tally
  private readonly usualSize: number
  /** By the control's position. */
  private declared: Map<number, Text[]> | undefined

  constructor(scene: Scene, newTally: (target: Target) => Tally) {
    this.scene = scene
    this.newTally = newTally
    const sizes = scene.texts.map((text) => {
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

  /** Unless `thorough`, a good text close by cuts the search short, and is returned. */
  addCandidates(
    candidates: Candidate[],
    target: Target,
    taken: ReadonlySet<Text>,
    thorough: boolean,
  ): Candidate | undefined {
    const { scene } = this
    const { textAt, fieldAt, page } = scene
    const { first, last, shape } = target
    const start = candidates.length
    const search: Search = { target, taken, inverted: isInverted(target, scene), candidates, start, opposed: false }
    const option = shape === 'option'

    this.addText(search, textAt.get(option ? last + 1 : first - 1))
    this.addTexts(search, this.declared?.get(target.lead.position))
    const trusted = thorough ? undefined : likeliest(search)
    const unsure = !trusted || trusted.tally.score < (shape === 'box' ? SURE : SURE_FOR_CHOICES)
    if (unsure) {
      // In "Title [ ] Author [ ]", the second text is the next field's.
      if (option || !trusted || search.inverted || !fieldAt.has(last + 2))
        this.addText(search, textAt.get(option ? first - 1 : last + 1))
      this.addText(search, textAt.get(page.node(target.node).first))
      if (!option) this.addText(search, textAt.get(first - 2))
      if (!trusted) this.addTexts(search, textsDrawnNear(target, scene, taken))
    }
    // A text after or under a control is its label mostly when nothing stands before it.
    for (let at = start; !search.opposed && at < candidates.length; at++) {
      const { side, tally } = candidates[at] as Candidate
      tally.add(`${side}-unopposed`)
    }
    if (unsure) this.addOwnNames(search)

    const abstaining = this.newTally(target)
    if (followsField(target, scene)) abstaining.add('none-after-field')
    candidates.push({ target, text: undefined, side: undefined, name: undefined, tally: abstaining })
    return trusted
  }

  private addOwnNames({ target, candidates }: Search): void {
    ownNames(target, this.scene).forEach((name) => {
      const tally = this.newTally(target)
      addOwnNameFeatures(tally, name, target)
      candidates.push({ target, text: undefined, side: undefined, name, tally })
    })
  }

  private addTexts(search: Search, texts: Text[] | undefined): void {
    for (let at = 0; texts && at < texts.length; at++) this.addText(search, texts[at])
  }

  private addText(search: Search, text: Text | undefined): void {
    const { target, candidates } = search
    if (!text || !isFree(text, target, search.taken)) return
    for (let at = search.start; at < candidates.length; at++) if (candidates[at]?.text === text) return
    const { scene } = this
    const side = sideOf(text, target)
    const corridor = corridorOf(text, target, side)
    const blocked = corridor !== undefined && holdsOtherField(corridor, target, scene)
    // Behind another field, only a <label> can tie a text to this one.
    if (blocked && !isDeclared(text, target) && !text.source.target) return
    const tally = this.newTally(target)
    if (blocked) tally.add(`${side}-blocked`)
    else search.opposed ||= side === 'left' || side === 'above' || side === 'floating'
    if (search.inverted) tally.add(`${side}-inverted`)
    addTextFeatures(tally, text, scene, this.usualSize)
    addDeclaredFeatures(tally, text, target, scene)
    addStructureFeatures(tally, text, target, scene)
    addLayoutFeatures(tally, text, target, side, corridor, scene)
    candidates.push({ target, text, side, name: undefined, tally })
  }
}
