import { ArrowDown, ArrowUp } from 'lucide-preact'
import { Button } from '../../shared/button.tsx'
import type { Layout } from './item-rows.tsx'
import { t } from './messages.ts'
import type { Order } from './order.ts'

interface SortMenuProps {
  layout: Layout
  order: Order | undefined
  onOrder(order: Order): void
}

/** Sorts by any field, also one that has no column at this width. */
export function SortMenu({ layout: { fields, headingOf, priceLength }, order, onOrder }: SortMenuProps) {
  return (
    <div class="row sort-menu">
      <select
        aria-label={t.sortBy}
        title={t.sortBy}
        value={order?.by ?? ''}
        onChange={({ currentTarget }) => onOrder({ by: currentTarget.value as Order['by'], direction: 1 })}
      >
        {!order && <option value="">{t.sortBy}</option>}
        {priceLength > 0 && <option value="price">{t.price}</option>}
        <option value="title">{t.title}</option>
        <option value="offers">{t.offers}</option>
        {fields.map((name) => (
          <option key={name} value={`field ${name}`}>
            {headingOf(name)}
          </option>
        ))}
      </select>
      <Button
        icon={order?.direction === -1 ? ArrowDown : ArrowUp}
        label={t.reverse}
        disabled={!order}
        onClick={() => order && onOrder({ ...order, direction: order.direction === 1 ? -1 : 1 })}
      />
    </div>
  )
}
