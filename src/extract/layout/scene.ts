import type { Phrase } from '../../language/cues/phrase.ts'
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
  /** What it shows of itself, once that has been asked. */
  prompt: Phrase | undefined
}

export interface Text extends Placed {
  /** In the snapshot's texts. */
  position: number
  source: SnapshotText
  phrase: Phrase
  /** The same for texts that are styled alike. */
  look: string
}

/** A region with the texts around it. Its boxes always read from left to right. */
export interface Scene {
  page: PageIndex
  owner: SnapshotOwner | undefined
  /** The <form> element around it, where its controls lie in one. */
  bounds: SnapshotNode | undefined
  /** Its fields and buttons, in order. */
  controls: Field[]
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
function textsAround(controls: Field[], { items, snapshot }: PageIndex): number[] {
  const positions: number[] = []
  let next = 0
  controls.forEach(({ order }) => {
    let from = order
    while (from > next && order - from < MOST_TEXTS_BESIDE && (items[from - 1] as number) >= 0) from--
    for (next = from; next <= order || (next - order <= MOST_TEXTS_BESIDE && (items[next] ?? -1) >= 0); next++) {
      const item = items[next] as number
      if (item >= 0 && snapshot.texts[item]?.text) positions.push(item)
    }
  })
  return positions
}

function byOrder<Item extends Placed>(items: Item[]): Map<number, Item> {
  const map = new Map<number, Item>()
  for (let at = 0; at < items.length; at++) map.set((items[at] as Item).order, items[at] as Item)
  return map
}

export function sceneOf(region: Region, page: PageIndex): Scene {
  const { controls, texts: allTexts, owners } = page.snapshot
  const rtl = region.controls.some((position) => controls[position]?.rtl)
  const drawn = region.controls.map((position): Field => {
    const control = controls[position] as SnapshotControl
    const { order, node, box } = control.placed as Placed
    return {
      order,
      node,
      box: rtl ? mirrored(box) : box,
      position,
      control,
      code: page.codeOf(control),
      prompt: undefined,
    }
  })
  const texts = textsAround(drawn, page).map((position): Text => {
    const source = allTexts[position] as SnapshotText
    const { order, node, box, text, tag, fontSize, bold } = source
    const look = `${tag}${bold ? -fontSize : fontSize}`
    return { order, node, box: rtl ? mirrored(box) : box, position, source, phrase: page.phrase(text), look }
  })
  const fields = drawn.filter(({ control }) => !isButton(control.type))
  const holder = page.around(drawn[0]?.node ?? 0, drawn.at(-1)?.order ?? 0)
  return {
    page,
    owner: owners[region.owner],
    bounds: page.snapshot.nodes[page.nearest(holder, ({ tag }) => tag === 'form')],
    controls: drawn,
    fields,
    buttons: drawn.filter(({ control }) => isButton(control.type)),
    texts,
    textAt: byOrder(texts),
    fieldAt: byOrder(fields),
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
