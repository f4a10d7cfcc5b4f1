import type { Phrase } from '../../language/cues/phrase.ts'
import { isExample } from '../../language/cues/prompts.ts'
import type { LabelSource } from '../../schema/vocabulary.ts'
import { isChoice } from '../control-types.ts'
import { gapX, gapY, sameLine } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { nameSimilarity } from './name-similarity.ts'
import { pairFeatures } from './pair-features.ts'
import { isDecorated, isPromptOption } from './prompt-option.ts'
import { type Side, sideOf } from './side.ts'
import type { Label, Target } from './target.ts'
import { type Features, textFeatures } from './text-features.ts'

/** A label that a target might have. Without a label it stands for abstaining. */
export interface Candidate {
  target: Target
  label?: Label
  side?: Side
  features: Features
  /** Those of its text alone, shared by every candidate with that text. */
  textFeatures?: Features
}

const OUT_OF_REACH = /blocked/
const REACH = { left: 520, right: 120, above: 110, below: 36 }
const MOST_PER_SIDE: Record<Side, number> = { left: 3, above: 3, right: 2, below: 1, floating: 3, corner: 1, apart: 0 }

/** The nearest texts on each side, the neighbours in source order, and the declared ones. */
function nearbyTexts(target: Target, scene: Scene, declared: Text[], free: (text: Text) => boolean): Text[] {
  const { box, first, last, shape } = target
  const above = shape === 'option' ? REACH.below : REACH.above
  const around = scene.textBands.within(
    box.left - REACH.left,
    box.top - above,
    box.right + REACH.right,
    Math.min(box.bottom, box.top + 400) + REACH.below,
  )
  const ranked = around
    .filter(free)
    .map((text) => ({ text, distance: Math.max(0, gapX(text.box, box)) + Math.max(0, gapY(text.box, box)) }))
  ranked.sort((a, b) => a.distance - b.distance || a.text.order - b.text.order)
  const texts = new Set(declared)
  const counts: Partial<Record<Side, number>> = {}
  for (const { text } of ranked) {
    const side = sideOf(text, target)
    counts[side] = (counts[side] ?? 0) + 1
    if (counts[side] <= MOST_PER_SIDE[side] - Number(shape === 'option' && side !== 'right' && side !== 'below'))
      texts.add(text)
  }
  for (const order of [first - 1, first - 2, last + 1, scene.page.node(target.node).first]) {
    const text = scene.textAt.get(order)
    if (text && (shape !== 'option' || order !== first - 2)) texts.add(text)
  }
  return [...texts].filter(free)
}

function sourceOf(text: Text, side: Side, features: Features, { page }: Scene, target: Target): LabelSource {
  if (features.some(([name]) => name === 'declared')) return 'declared'
  if (side === 'apart') return 'source-order'
  if (side !== 'above' && side !== 'corner') return side
  const inTable = /^(table|tbody)$/.test(page.node(page.around(target.node, text.order)).tag)
  return inTable &&
    page.fieldsIn(
      Math.max(
        0,
        page.nearest(target.node, ({ tag }) => tag === 'tr'),
      ),
    ) > 1
    ? 'column-heading'
    : 'above'
}

const isBare = (phrase: Phrase): boolean =>
  phrase.without('any', 'choose', 'filler', 'enter').length === 0 && !phrase.has('search')

/** What a control says of itself: its prompt, or a name from the markup. */
function innerCandidates(target: Target, { page }: Scene): Candidate[] {
  const { control, code } = target.lead
  const opening = control.options?.[0]
  const offers: [kind: string, text: string, source: LabelSource][] =
    target.shape === 'set'
      ? [
          [
            'group-name',
            page.snapshot.nodes[page.nearest(target.node, ({ name }) => name !== '', target.fields.length)]?.name ?? '',
            'aria',
          ],
        ]
      : [
          ['placeholder', control.placeholder, 'prompt'],
          ['box-prompt', control.prompt, 'prompt'],
          [
            isPromptOption(control.options ?? [], 0, page) ? 'prompt-option' : 'first-option',
            opening?.text ?? '',
            'prompt',
          ],
          ['markup-name', control.declaredName || control.ariaLabel, 'aria'],
          ['title', control.title, 'aria'],
        ]
  return offers.flatMap(([kind, text, source]) => {
    const phrase = page.phrase(text)
    if (!phrase.key || (target.shape !== 'option' && isBare(phrase))) return []
    const features: Features = [
      [kind, 1],
      ['inner-like-name', nameSimilarity(phrase, code)],
    ]
    if (isExample(phrase)) features.push(['inner-example', 1])
    if (/\d/.test(text)) features.push(['inner-digits', 1])
    if (isDecorated(text) || phrase.has('choose') || phrase.startsWith('enter')) features.push(['inner-asks', 1])
    if (phrase.has('min') || phrase.has('max')) features.push(['inner-end', 1])
    if (phrase.length > 4) features.push(['inner-long', Math.log(phrase.length / 4)])
    return { target, label: { phrase, source }, features }
  })
}

function abstention(target: Target, { fieldAt }: Scene): Candidate {
  const before = fieldAt.get(target.first - 1)
  const follows = before && !isChoice(before.control.type) && sameLine(before.box, target.box)
  return { target, features: follows ? [['none-after-field', 1]] : [] }
}

/** In "Yes ( ) No ( )" the texts lead their radios, which shows in that none follows the last. */
function endsBare({ lead }: Target, { fieldAt, textAt }: Scene): boolean {
  let last = lead
  for (let steps = 0; steps < 12; steps++) {
    const next = fieldAt.get(last.order + 2)
    if (!next || next.control.type !== lead.control.type || !sameLine(next.box, last.box)) break
    last = next
  }
  const after = textAt.get(last.order + 1)
  return !after || !sameLine(after.box, last.box)
}

/** Writes the candidates of a scene's targets. */
export class Candidates {
  private readonly scene: Scene
  private readonly declared = new Map<number, Text[]>()
  private readonly ofTexts = new Map<Text, Features>()
  private readonly usualSize: number

  constructor(scene: Scene) {
    this.scene = scene
    for (const text of scene.texts) {
      for (const position of text.source.names)
        this.declared.set(position, [...(this.declared.get(position) ?? []).slice(0, 4), text])
    }
    const sizes = scene.texts.map(({ source }) => source.fontSize).sort((a, b) => a - b)
    this.usualSize = sizes[sizes.length >> 1] ?? 0
  }

  of(target: Target, taken: ReadonlySet<Text>): Candidate[] {
    const { scene } = this
    const free = (text: Text): boolean =>
      !taken.has(text) && (text.phrase.key !== '' || (target.shape === 'option' && text.source.names.length > 0))
    const bare = target.shape === 'option' && endsBare(target, scene)
    const fromTexts = nearbyTexts(target, scene, this.declared.get(target.lead.position) ?? [], free).map(
      (text): Candidate => {
        const side = sideOf(text, target)
        const features = pairFeatures(text, target, side, scene)
        if (bare) features.push([`${side}-of-bare-end`, 1])
        const ofText = this.ofTexts.get(text) ?? textFeatures(text, scene, this.usualSize)
        this.ofTexts.set(text, ofText)
        const label = { phrase: text.phrase, source: sourceOf(text, side, features, scene, target), text }
        return { target, label, side, features, textFeatures: ofText }
      },
    )
    // A text after or under a control is its label mostly when nothing stands before it.
    const leads = ({ side, features }: Candidate): boolean =>
      (side === 'left' || side === 'above' || side === 'floating') &&
      !features.some(([name]) => OUT_OF_REACH.test(name))
    if (!fromTexts.some(leads)) for (const { side, features } of fromTexts) features.push([`${side}-unopposed`, 1])
    return [...fromTexts, ...innerCandidates(target, scene), abstention(target, scene)]
  }
}
