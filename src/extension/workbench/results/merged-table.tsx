import { Fragment } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { SortHeading } from '../frame/sort-heading.tsx'
import { ItemRows, type ItemRowsProps, type Layout } from './item-rows.tsx'
import type { MergedItem } from './items.ts'
import { t } from './messages.ts'
import type { Order } from './order.ts'
import { useVirtualRows } from './use-virtual-rows.ts'

interface MergedTableProps {
  items: MergedItem[]
  layout: Layout
  order: Order | undefined
  onOrder(order: Order): void
}

/** Scrolling draws the table anew, but changes no row that stays. */
function KeptRows(props: ItemRowsProps) {
  return useMemo(() => <ItemRows {...props} />, [props.item, props.layout, props.isOpen])
}

/** Only the rows near the window are drawn. */
export function MergedTable({ items, layout, order, onOrder }: MergedTableProps) {
  const { table, rows, below, measure } = useVirtualRows(items.length)
  const [opened, setOpened] = useState<string[]>([])

  function heading(by: Order['by'], text: string, kind?: string) {
    const direction = order?.by === by ? order.direction : undefined
    return (
      <SortHeading key={by} class={kind} direction={direction} onSort={(direction) => onOrder({ by, direction })}>
        <bdi class="truncate">{text}</bdi>
      </SortHeading>
    )
  }

  return (
    <table
      ref={table}
      class="table"
      style={{ '--price-length': layout.priceLength }}
      aria-label={t.results}
      aria-rowcount={items.length + 1}
    >
      <thead>
        <tr aria-rowindex={1}>
          {heading('title', t.title)}
          {layout.columns.map((name) => heading(`field ${name}`, layout.headingOf(name), 'field-column'))}
          {layout.priceLength > 0 && heading('price', t.price, 'price-column')}
          {heading('offers', t.offers, 'offers-column')}
        </tr>
      </thead>
      {rows.map(({ position, above }) => {
        const item = items[position] as MergedItem
        const isOpen = opened.includes(item.key)
        const toggle = () =>
          setOpened((keys) => (isOpen ? keys.filter((key) => key !== item.key) : [...keys, item.key]))
        return (
          <Fragment key={position}>
            {above > 0 && <tbody style={{ height: `${above}px` }} />}
            <tbody ref={measure} data-index={position}>
              <KeptRows item={item} layout={layout} position={position} isOpen={isOpen} onToggle={toggle} />
            </tbody>
          </Fragment>
        )
      })}
      <tbody style={{ height: `${below}px` }} />
    </table>
  )
}
