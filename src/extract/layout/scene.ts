import type { Phrase } from '../../language/cues/phrase.ts'
import { isButton } from '../../schema/control-types.ts'
import { mirrored, sameLine } from '../geometry.ts'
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

/** The texts that stand between the region's controls and the next control on either side, short of the next <form>. */
function textsAround(controls: Field[], { items, formStarts, snapshot }: PageIndex): number[] {
  const positions: number[] = []
  let next = 0
  controls.forEach(({ order }) => {
    let from = order
    while (from > next && order - from < MOST_TEXTS_BESIDE && (items[from - 1] as number) >= 0) from--
    const end = Math.min(items.length, order + 1 + MOST_TEXTS_BESIDE)
    for (next = from; next < end; next++) {
      const item = items[next] as number
      if (next > order && (item < 0 || formStarts.has(next))) break
      if (item >= 0 && snapshot.texts[item]?.text) positions.push(item)
    }
  })
  return positions
}

const isForm = ({ tag }: SnapshotNode): boolean => tag === 'form'

export function sceneOf(region: Region, page: PageIndex): Scene {
  const { controls: allControls, texts: allTexts, owners, nodes } = page.snapshot
  const rtl = region.controls.some((position) => allControls[position]?.rtl)
  const fields: Field[] = []
  const buttons: Field[] = []
  const fieldAt = new Map<number, Field>()
  const controls = region.controls.map((position) => {
    const control = allControls[position] as SnapshotControl
    const { order, node, rect } = control.placed as Placed
    const code = page.codeOf(control)
    const field: Field = { order, node, rect: rtl ? mirrored(rect) : rect, position, control, code, prompt: undefined }
    if (isButton(control.type)) buttons.push(field)
    else {
      fields.push(field)
      fieldAt.set(order, field)
    }
    return field
  })
  const seen: Text[] = []
  const textAt = new Map<number, Text>()
  const texts = textsAround(controls, page).map((position) => {
    const source = allTexts[position] as SnapshotText
    const { order, node, rect, tag, fontSize, bold } = source
    const look = `${tag}${bold ? -fontSize : fontSize}`
    const phrase = page.phrase(source.text)
    const text: Text = { order, node, rect: rtl ? mirrored(rect) : rect, position, source, phrase, look }
    textAt.set(order, text)
    if (!source.unseen) seen.push(text)
    return text
  })
  const form = page.nearest(page.around((controls[0] as Field).node, (controls.at(-1) as Field).order), isForm)
  return {
    page,
    owner: region.owner < 0 ? undefined : owners[region.owner],
    bounds: form < 0 ? undefined : nodes[form],
    controls,
    fields,
    buttons,
    texts,
    textAt,
    fieldAt,
    textBands: new Bands(seen),
    fieldBands: new Bands(fields),
  }
}

/** The text just before or just after a field, if it is on the field's line. */
export function textBeside({ order, rect }: Field, way: 1 | -1, { textAt }: Scene): Text | undefined {
  const text = textAt.get(order + way)
  return text && (way < 0 || text.phrase.key) && sameLine(text.rect, rect) ? text : undefined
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
