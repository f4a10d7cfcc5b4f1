import { Phrase } from '../language/cues/phrase.ts'
import { nameWords } from '../language/words.ts'
import { isButton } from '../schema/control-types.ts'
import { PROMPT_WEIGHTS } from './labels/prompt-weights.generated.ts'
import type { Snapshot, SnapshotControl, SnapshotNode } from './snapshot.ts'
import type { Weights } from './weights.ts'

const LANDMARKS = new Set(
  'header nav footer aside dialog search banner navigation contentinfo complementary'.split(' '),
)

/** Answers questions about a snapshot's tree in terms of what nodes hold, so that extra wrappers change no answer. */
export class PageIndex {
  readonly snapshot: Snapshot
  /** Every stage asks which options are prompts. */
  readonly promptWeights: Weights
  /** By order: the position of a text, or -1 minus the position of a control. */
  readonly items: number[]
  /** The orders at which a <form> begins. */
  readonly formStarts = new Set<number>()
  /** The <form> elements that hold rows of records. */
  readonly listOwners = new Set<number>()
  private readonly fieldsBefore: number[] = [0]
  /** The nearest ancestor that holds more. */
  private readonly wider: number[] = []
  private readonly fieldCounts: number[] = []
  private readonly landmarks: number[] = []
  private readonly codes = new Map<string, Phrase>()
  private readonly phrases = new Map<string, Phrase>()

  constructor(snapshot: Snapshot, promptWeights = PROMPT_WEIGHTS) {
    this.snapshot = snapshot
    this.promptWeights = promptWeights
    const { nodes, texts, controls } = snapshot
    const count = (nodes[0]?.last ?? -1) + 1
    this.items = new Array(count).fill(0)
    const isField: boolean[] = new Array(count).fill(false)
    texts.forEach(({ order }, position) => {
      this.items[order] = position
    })
    controls.forEach(({ placed, type, inRow, owner }, position) => {
      if (inRow && owner >= 0) this.listOwners.add(owner)
      if (!placed) return
      this.items[placed.order] = -1 - position
      isField[placed.order] = !isButton(type)
    })
    for (let order = 0, fields = 0; order < count; order++) {
      if (isField[order]) fields++
      this.fieldsBefore.push(fields)
    }
    nodes.forEach(({ parent, first, last, tag, role }, node) => {
      // A negative index would make every look-up in these arrays slow.
      const outer = parent < 0 ? undefined : nodes[parent]
      this.fieldCounts.push(this.fieldsFrom(first, last))
      this.wider.push(outer && outer.first === first && outer.last === last ? (this.wider[parent] as number) : parent)
      if (tag === 'form') this.formStarts.add(first)
      const own = LANDMARKS.has(tag) || (role !== '' && LANDMARKS.has(role))
      this.landmarks.push(own ? node : outer ? (this.landmarks[parent] as number) : -1)
    })
  }

  /** Pages repeat their words, so each text is analysed once. */
  phrase(text: string): Phrase {
    let phrase = this.phrases.get(text)
    if (!phrase) {
      phrase = new Phrase(text)
      this.phrases.set(text, phrase)
    }
    return phrase
  }

  /** The words of a control's name and id. */
  codeOf({ name, htmlId }: SnapshotControl): Phrase {
    const both = name === null || name === htmlId ? htmlId : htmlId ? `${name} ${htmlId}` : name
    // Numbered fields share their words.
    const names = both.replace(/\d+/g, ' ')
    let code = this.codes.get(names)
    if (!code) {
      code = this.phrase(nameWords(names).join(' '))
      this.codes.set(names, code)
    }
    return code
  }

  node(node: number): SnapshotNode {
    return this.snapshot.nodes[node] as SnapshotNode
  }

  /** The smallest node at or above this one that holds the thing at that order. */
  around(node: number, order: number): number {
    const { nodes } = this.snapshot
    for (let at = node; at > 0; at = this.wider[at] as number) {
      const { first, last } = nodes[at] as SnapshotNode
      if (first <= order && order <= last) return at
    }
    return 0
  }

  /** How many fields lie from one order to another, both included. */
  fieldsFrom(first: number, last: number): number {
    return Math.max(0, (this.fieldsBefore[last + 1] ?? 0) - (this.fieldsBefore[first] ?? 0))
  }

  fieldsIn(node: number): number {
    return this.fieldCounts[node] ?? 0
  }

  /** The header, navigation, sidebar, footer or dialog around a node; -1 in the page's body. */
  landmarkOf(node: number): number {
    return this.landmarks[node] ?? -1
  }

  /** The nearest such node at or above this one, as long as it holds no more than `most` fields. */
  nearest(node: number, wanted: (node: SnapshotNode) => boolean, most = this.items.length): number {
    const { nodes } = this.snapshot
    for (let at = node, steps = 0; at >= 0 && steps < 40 && (this.fieldCounts[at] as number) <= most; steps++) {
      const outer = nodes[at] as SnapshotNode
      if (wanted(outer)) return at
      at = outer.parent
    }
    return -1
  }
}
