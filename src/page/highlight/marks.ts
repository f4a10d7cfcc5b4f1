import type { Form } from '../../schema/page-schema.ts'
import type { Reading } from '../reading.ts'
import { colourOf, type NumberedForm } from './numbering.ts'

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
}

/** One box, drawn around all its targets. */
export interface Mark {
  kind: 'control' | 'label' | 'form' | 'block' | 'row'
  targets: (Element | Range)[]
  colour?: string
  tag?: string
}

export function marksOf(reading: Reading, forms: NumberedForm[], { attributes = true, layout }: HighlightView): Mark[] {
  return forms.flatMap(({ position, firstNumber }) => {
    const form = reading.schema.forms[position]
    if (!form) return []
    return [
      ...(layout ? layoutMarks(reading, form, position) : []),
      ...(attributes
        ? form.attributes.flatMap((_, at) => attributeMarks(reading, position, at, firstNumber + at))
        : []),
    ]
  })
}

export function pointedMarks(reading: Reading, forms: NumberedForm[], { form, attribute }: Pointed): Mark[] {
  const numbered = forms.find(({ position }) => position === form)
  if (numbered && attribute !== undefined) {
    return attributeMarks(reading, form, attribute, numbered.firstNumber + attribute)
  }
  const controls = reading.schema.forms[form]?.controls ?? []
  return [{ kind: 'form', targets: controls.flatMap(({ id }) => reading.drawnElementOf(id) ?? []) }]
}

function attributeMarks(reading: Reading, form: number, attribute: number, number: number): Mark[] {
  const ids = reading.schema.forms[form]?.attributes[attribute]?.controls ?? []
  const controls = new Set(ids.flatMap((id) => reading.drawnElementOf(id) ?? []))
  const colour = colourOf(number)
  const tag = String(number)
  return [
    ...[...controls].map((control): Mark => ({ kind: 'control', targets: [control], colour, tag })),
    // The later labels are the controls' own, each right beside a control that shows the number.
    ...reading
      .labelsOf(form, attribute)
      .map((label, at): Mark => ({ kind: 'label', targets: [label], colour, tag: at === 0 ? tag : undefined })),
  ]
}

/** A box for each row of controls, and one for each block with its labels. */
function layoutMarks(reading: Reading, { controls, attributes }: Form, position: number): Mark[] {
  const marks = new Map<string, Mark>()
  function add(kind: 'block' | 'row', block: number, tag: string, targets: Mark['targets']) {
    const mark = marks.get(`${block} ${tag}`) ?? { kind, tag, targets: [] }
    for (const target of targets) mark.targets.push(target)
    marks.set(`${block} ${tag}`, mark)
  }

  for (const { id, block, row } of controls) {
    const element = row > 0 && reading.drawnElementOf(id)
    if (!element) continue
    add('block', block, `B${block}`, [element])
    add('row', block, `R${row}`, [element])
  }
  for (const [
    at,
    {
      position: { block },
    },
  ] of attributes.entries()) {
    if (block > 0) add('block', block, `B${block}`, reading.labelsOf(position, at))
  }
  return [...marks.values()]
}
