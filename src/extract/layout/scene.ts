import type { Phrase } from '../../language/cues/phrase.ts'
import { nameWords } from '../../language/words.ts'
import { isButton } from '../control-types.ts'
import { mirrored } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Region } from '../regions/find-regions.ts'
import type { Placed, SnapshotControl, SnapshotNode, SnapshotOwner, SnapshotText } from '../snapshot.ts'
import { Bands } from './bands.ts'

export interface Field extends Placed {
  /** In the snapshot's controls. */
  position: number
  control: SnapshotControl
  /** The words of its name and id. */
  code: Phrase
}

export interface Text extends Placed {
  /** In the snapshot's texts. */
  position: number
  source: SnapshotText
  phrase: Phrase
}

/** A region with the texts around it. Its boxes always read from left to right. */
export interface Scene {
  page: PageIndex
  owner: SnapshotOwner | undefined
  /** The <form> element around it, where its controls lie in one. */
  bounds: SnapshotNode | undefined
  fields: Field[]
  buttons: Field[]
  texts: Text[]
  textAt: Map<number, Text>
  fieldAt: Map<number, Field>
  textBands: Bands<Text>
  fieldBands: Bands<Field>
}

const MOST_TEXTS_BESIDE = 80

/** The texts that stand between the region's controls and the next control on either side. */
function textsAround(controls: Field[], page: PageIndex): number[] {
  const positions = new Set<number>()
  const { items, snapshot } = page
  for (const { order } of controls) {
    for (const step of [-1, 1]) {
      for (let at = order + step, left = MOST_TEXTS_BESIDE; left > 0; at += step, left--) {
        const item = items[at]
        if (item === undefined || item < 0 || positions.has(item)) break
        if (snapshot.texts[item]?.text) positions.add(item)
      }
    }
  }
  return [...positions].sort((a, b) => a - b)
}

export function sceneOf(region: Region, page: PageIndex): Scene {
  const { controls, texts: allTexts, owners } = page.snapshot
  const rtl = region.controls.some((position) => controls[position]?.rtl)
  const seen = ({ box }: Placed) => (rtl ? mirrored(box) : box)
  const drawn = region.controls.map((position): Field => {
    const control = controls[position] as SnapshotControl
    const placed = control.placed as Placed
    const code = page.phrase(nameWords(`${control.name ?? ''} ${control.htmlId}`).join(' '))
    return { order: placed.order, node: placed.node, box: seen(placed), position, control, code }
  })
  const texts = textsAround(drawn, page).map((position): Text => {
    const source = allTexts[position] as SnapshotText
    return {
      order: source.order,
      node: source.node,
      box: seen(source),
      position,
      source,
      phrase: page.phrase(source.text),
    }
  })
  const fields = drawn.filter(({ control }) => !isButton(control.type))
  const holder = page.around(drawn[0]?.node ?? 0, drawn.at(-1)?.order ?? 0)
  return {
    page,
    owner: owners[region.owner],
    bounds: page.snapshot.nodes[page.nearest(holder, ({ tag }) => tag === 'form')],
    fields,
    buttons: drawn.filter(({ control }) => isButton(control.type)),
    texts,
    textAt: new Map(texts.map((text) => [text.order, text])),
    fieldAt: new Map(fields.map((field) => [field.order, field])),
    textBands: new Bands(texts.filter(({ source }) => !source.unseen)),
    fieldBands: new Bands(fields),
  }
}

/** The texts from one order to another, both left out. */
export function textsBetween(scene: Scene, first: number, last: number): Text[] {
  const texts: Text[] = []
  for (let order = first + 1; order < last && texts.length < MOST_TEXTS_BESIDE; order++) {
    const text = scene.textAt.get(order)
    if (text) texts.push(text)
  }
  return texts
}
