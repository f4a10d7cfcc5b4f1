import { Search } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { fold } from '../../../language/words.ts'
import { locale } from '../../shared/i18n.ts'
import { usePaged } from '../../shared/paged.tsx'
import { t } from './messages.ts'
import { SortHeading } from './sort-heading.tsx'

export interface TableColumn<Row> {
  id: string
  heading: ComponentChildren
  /** The columns without one share what is left. */
  width?: 'tick' | 'amount' | 'short' | 'action'
  /** In a narrower table it gives its room to the rows' names. */
  needs?: 'medium' | 'wide'
  /** What it is sorted by, and shows unless it has a `cell`. */
  value?(row: Row): string | number
  cell?(row: Row): ComponentChildren
}

interface Order {
  id: string
  direction: 1 | -1
}

const collator = new Intl.Collator(locale, { numeric: true })

const compare = (a: string | number, b: string | number) =>
  typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))

const remembered = new Map<string, unknown>()

/** State that outlives its view, so that a list is found as it was left. Without a key it is plain state. */
function useRemembered<Value>(key: string | undefined, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState((remembered.get(key ?? '') as Value | undefined) ?? initial)
  function remember(next: Value) {
    if (key) remembered.set(key, next)
    setValue(next)
  }
  return [value, remember]
}

/** The rows that a filter lets through, and the box that sets it. */
export function useFilter<Row>(all: Row[], textOf: (row: Row) => string, key?: string) {
  const [filter, setFilter] = useRemembered(key, '')
  const rows = useMemo(
    () => (filter ? all.filter((row) => fold(textOf(row)).includes(fold(filter.trim()))) : all),
    [all, filter],
  )
  const box = (
    <label class="filter">
      <Search size={14} aria-hidden />
      <input
        type="search"
        aria-label={t.filter}
        placeholder={t.filter}
        value={filter}
        onInput={({ currentTarget }) => setFilter(currentTarget.value)}
      />
    </label>
  )
  return { rows, box, setFilter }
}

/** A table's rows as they are filtered and sorted. Both are remembered by its name. */
export function useListing<Row>(name: string, all: Row[], columns: TableColumn<Row>[], textOf: (row: Row) => string) {
  const filtered = useFilter(all, textOf, `filter of ${name}`)
  const [order, setOrder] = useRemembered<Order | undefined>(`order of ${name}`, undefined)
  const rows = useMemo(() => {
    const value = columns.find(({ id }) => id === order?.id)?.value
    if (!order || !value) return filtered.rows
    const keyed = filtered.rows.map((row) => ({ row, key: value(row) }))
    return keyed.sort((a, b) => order.direction * compare(a.key, b.key)).map(({ row }) => row)
  }, [filtered.rows, order])
  return { ...filtered, rows, order, setOrder }
}

export type ListedRows<Row> = ReturnType<typeof useListing<Row>>

const classOf = <Row,>({ width, needs }: TableColumn<Row>) => [width, needs && `needs-${needs}`].join(' ')

interface DataTableProps<Row> {
  label: string
  columns: TableColumn<Row>[]
  listing: ListedRows<Row>
  keyOf(row: Row): string
}

/** A table that sorts by a click on a heading, and draws its rows as they are scrolled to. */
export function DataTable<Row>({ label, columns, listing: { rows, order, setOrder }, keyOf }: DataTableProps<Row>) {
  const { shown, more } = usePaged(rows)

  function heading(column: TableColumn<Row>) {
    const { id, heading, value } = column
    const direction = order?.id === id ? order.direction : undefined
    return value ? (
      <SortHeading
        key={id}
        class={classOf(column)}
        direction={direction}
        onSort={(direction) => setOrder({ id, direction })}
      >
        {heading}
      </SortHeading>
    ) : (
      <th key={id} scope="col" class={classOf(column)}>
        {heading}
      </th>
    )
  }

  return (
    <div class="card data-table">
      <table class="table" aria-label={label}>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map((column) => (
                <td key={column.id} class={classOf(column)}>
                  {(column.cell ?? column.value)?.(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p class="muted no-rows">{t.noMatch}</p>}
      {more}
    </div>
  )
}
