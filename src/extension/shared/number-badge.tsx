import { colourOf } from '../../page/highlight/numbering.ts'

/** An attribute's number, in the colour that the highlight gives it. */
export function NumberBadge({ number }: { number: number }) {
  return (
    <span class="number-badge" style={{ background: colourOf(number) }}>
      {number}
    </span>
  )
}
