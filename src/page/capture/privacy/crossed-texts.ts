import { gapX, type Rect, sameLine } from '../../../extract/geometry.ts'
import type { Placed, Snapshot } from '../../../extract/snapshot.ts'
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
  const fieldAt = new Map(
    controls.map(({ type, placed }) => [placed?.order, isButton(type) ? undefined : placed?.rect]),
  )
  const isBeside = (rect: Rect, other: Rect | undefined): boolean =>
    other !== undefined && sameLine(rect, other) && gapX(rect, other) < NEAREST_CROSS
  return crossed.flatMap(({ text, order, rect }) => {
    const before = textAt.get(order - 1)
    const [tag, start] =
      text.length === 1 && isBeside(rect, before?.rect) ? [before?.text ?? '', order - 1] : [text, order]
    // In "[ ] inches × [ ]" it multiplies.
    const multiplies = fieldAt.get(start - 1) && isBeside(rect, fieldAt.get(order + 1))
    return (!multiplies && tag.replace(CROSS, '').trim()) || []
  })
}
