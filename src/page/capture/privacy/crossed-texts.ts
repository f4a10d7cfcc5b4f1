import { gapX, sameLine } from '../../../extract/geometry.ts'
import type { Box, Placed, Snapshot } from '../../../extract/snapshot.ts'
import { isButton } from '../../../schema/control-types.ts'
import { CROSS } from '../widgets/chips.ts'

const NEAREST_CROSS = 24

/**
 * The texts and captions that end with a cross or have one just after them. Outside its box, nothing else may show
 * that a text is a tag which was typed.
 */
export function crossedTexts({ texts, controls }: Snapshot): string[] {
  const crossed: (Placed & { text: string })[] = texts.filter(({ text }) => CROSS.test(text))
  controls.forEach(({ caption, placed }) => {
    if (placed && caption && CROSS.test(caption)) crossed.push({ text: caption, ...placed })
  })
  if (crossed.length === 0) return []
  const textAt = new Map(texts.map((text) => [text.order, text]))
  const fieldAt = new Map(controls.map(({ type, placed }) => [placed?.order, isButton(type) ? undefined : placed?.box]))
  const isBeside = (box: Box, other: Box | undefined): boolean =>
    other !== undefined && sameLine(box, other) && gapX(box, other) < NEAREST_CROSS
  return crossed.flatMap(({ text, order, box }) => {
    const before = textAt.get(order - 1)
    const [tag, start] =
      text.length === 1 && isBeside(box, before?.box) ? [before?.text ?? '', order - 1] : [text, order]
    // In "[ ] inches × [ ]" it multiplies.
    const multiplies = fieldAt.get(start - 1) && isBeside(box, fieldAt.get(order + 1))
    return (!multiplies && tag.replace(CROSS, '').trim()) || []
  })
}
