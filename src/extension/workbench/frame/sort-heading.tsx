import { ArrowDown, ArrowUp } from 'lucide-preact'
import type { ComponentChildren } from 'preact'

interface SortHeadingProps {
  class: string | undefined
  /** Absent while the table is in another column's order. */
  direction: 1 | -1 | undefined
  onSort(direction: 1 | -1): void
  children: ComponentChildren
}

export function SortHeading({ class: classes, direction, onSort, children }: SortHeadingProps) {
  const Arrow = direction === -1 ? ArrowDown : ArrowUp
  return (
    <th scope="col" class={classes} aria-sort={direction && (direction === 1 ? 'ascending' : 'descending')}>
      <button type="button" onClick={() => onSort(direction === 1 ? -1 : 1)}>
        {children}
        <Arrow size={12} aria-hidden />
      </button>
    </th>
  )
}
