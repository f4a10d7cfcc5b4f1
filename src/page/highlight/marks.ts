import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { Reading } from '../reading.ts'
import { faceOf } from './face.ts'
import { colourOf, type NumberedForm } from './numbering.ts'
import type { MarkTarget } from './tree.ts'

export interface Pointed {
  form: number
  /** Without one, the whole form. */
  attribute?: number
}

export interface HighlightView {
  /** Draw every attribute. On unless it is false. */
  attributes?: boolean
  /** Draw the blocks and their rows. */
  layout?: boolean
  /** What stands out from the rest. It is drawn even when `attributes` is off. */
  pointed?: Pointed | null
  /** The forms to draw, with their numbers. The search forms unless given. */
  forms?: NumberedForm[]
  /** Draw only around the viewport. It keeps thousands of fields smooth, but does not suit a picture of the whole page. */
  onlyInSight?: boolean
}

/** One box, drawn around all its targets. */
export interface Mark {
  kind: 'control' | 'label' | 'form' | 'block' | 'row' | 'record'
  targets: MarkTarget[]
  colour?: string
  tag?: string
}

/** Marks that are made only once one of their controls comes near the viewport. */
export interface MarkGroup {
  controls: Element[]
  marks(): Mark[]
}

export function marksOf(
  reading: Reading,
  forms: NumberedForm[],
  { attributes = true, layout }: HighlightView,
): MarkGroup[] {
  return forms.flatMap(({ position, firstNumber }) => {
    const form = reading.schema.forms[position]
    if (!form) return []
    return [
      ...(layout ? layoutMarks(reading, form, position) : []),
      ...(attributes ? form.attributes.map((_, at) => attributeMarks(reading, position, at, firstNumber + at)) : []),
    ]
  })
}

export function pointedMarks(reading: Reading, forms: NumberedForm[], { form, attribute }: Pointed): MarkGroup {
  const numbered = forms.find(({ position }) => position === form)
  if (numbered && attribute !== undefined)
    return attributeMarks(reading, form, attribute, numbered.firstNumber + attribute)
  const controls = drawnElements(
    reading,
    reading.schema.forms[form]?.controls.map(({ id }) => id),
  )
  return { controls, marks: () => [{ kind: 'form', targets: controls }] }
}

const drawnElements = (reading: Reading, ids: string[] = []): Element[] => [
  ...new Set(ids.flatMap((id) => reading.drawnElementOf(id) ?? [])),
]

function attributeMarks(reading: Reading, form: number, attribute: number, number: number): MarkGroup {
  const controls = drawnElements(reading, reading.schema.forms[form]?.attributes[attribute]?.controls)
  const colour = colourOf(number)
  const tag = String(number)
  const marks = () => [
    ...controls.map((control): Mark => ({ kind: 'control', targets: [faceOf(control)], colour, tag })),
    // The later labels are the controls' own, each right beside a control that shows the number.
    ...reading
      .labelsOf(form, attribute)
      .map((label, at): Mark => ({ kind: 'label', targets: [label], colour, tag: at === 0 ? tag : undefined })),
  ]
  return { controls, marks }
}

/** A box for each block with its labels, and one for each row of controls. */
function layoutMarks(reading: Reading, { controls, attributes }: Form, position: number): MarkGroup[] {
  const placed = controls.filter(({ row }) => row > 0)
  return [...Map.groupBy(placed, ({ block }) => block)].flatMap(([block, members]) => {
    const labels = () =>
      attributes.flatMap((it, at) => (it.position.block === block ? reading.labelsOf(position, at) : []))
    const rows = [...Map.groupBy(members, ({ row }) => row)]
    return [
      around(members, 'block', `B${block}`, labels),
      ...rows.map(([row, cells]) => around(cells, 'row', `R${row}`)),
    ]
  })

  function around(members: Control[], kind: Mark['kind'], tag: string, labels?: () => Range[]): MarkGroup {
    const controls = drawnElements(
      reading,
      members.map(({ id }) => id),
    )
    return { controls, marks: () => [{ kind, tag, targets: [...controls, ...(labels?.() ?? [])] }] }
  }
}
