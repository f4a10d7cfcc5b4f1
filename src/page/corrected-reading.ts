import { trimmed } from '../extract/labels/wording.ts'
import { isRendered, parentOf, rangeIn, tidy } from './capture/dom.ts'
import type { CorrectedForms } from './content-protocol.ts'
import type { Reading } from './reading.ts'

const MOST_CLIMBS = 6

const says = (text: string, label: string) => trimmed(tidy(text)) === label

/** The drawn text that reads as a label and is nearest to a control in the tree. */
function findText(label: string, control: Element | undefined): Range | undefined {
  let around = control && parentOf(control)
  for (let climbs = 0; around && climbs < MOST_CLIMBS; climbs++, around = parentOf(around)) {
    const walker = document.createTreeWalker(around, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const node = walker.currentNode as Text
      if (!says(node.data, label) || !isRendered(parentOf(node) as Element)) continue
      const range = rangeIn(node.ownerDocument)
      range.selectNodeContents(node)
      return range
    }
  }
  return undefined
}

/** A reading with some forms' attributes as a person has corrected them, for the highlight to draw. */
export function correctedReading(reading: Reading, corrected: CorrectedForms): Reading {
  if (Object.keys(corrected).length === 0) return reading
  const { forms } = reading.schema

  function labelsOf(form: number, position: number): Range[] {
    const { controls, texts } = corrected[form]?.[position] ?? {}
    if (!controls) return reading.labelsOf(form, position)
    const read = (forms[form]?.attributes ?? []).flatMap((it, at) =>
      it.controls.some((id) => controls.includes(id)) ? reading.labelsOf(form, at) : [],
    )
    const control = reading.drawnElementOf(controls[0] ?? '')
    return (
      texts?.flatMap((text) => read.find((range) => says(String(range), text)) ?? findText(text, control) ?? []) ?? read
    )
  }

  const schema = {
    ...reading.schema,
    forms: forms.map((form, at) => ({ ...form, attributes: corrected[at] ?? form.attributes })),
  }
  return { ...reading, schema, labelsOf }
}
