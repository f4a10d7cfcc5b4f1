import { useEffect, useRef } from 'preact/hooks'
import browser from 'webextension-polyfill'
import { isWebAddress } from '../../../query/site-of.ts'
import type { ResultRecord } from '../../../schema/results.ts'
import { fieldName, isUnnamed } from '../../shared/field-name.ts'
import { NumberBadge } from '../../shared/number-badge.tsx'
import { usePaged } from '../../shared/paged.tsx'
import { unpointing } from '../../shared/pointing.ts'
import { priceText } from '../../shared/price-text.ts'
import '../../shared/styles/attribute-list.css'

interface RecordListProps {
  records: ResultRecord[]
  /** The number of the row that the pointer is over in the page. */
  pointed?: number | null
  onPoint(number: number | null): void
}

export function RecordList({ records, pointed, onPoint }: RecordListProps) {
  const { shown, more } = usePaged(records)
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => list.current?.querySelector('.pointed')?.scrollIntoView({ block: 'nearest' }), [pointed])
  return (
    <div class="card">
      <ol ref={list} class="attributes" {...unpointing(() => onPoint(null))}>
        {records.slice(0, Math.max(shown.length, pointed ?? 0)).map((record, at) => (
          <li
            key={at}
            class={at + 1 === pointed ? 'attribute record pointed' : 'attribute record'}
            // A row without a link has nothing else to take the focus.
            tabIndex={isWebAddress(record.url) ? -1 : 0}
            onPointerEnter={() => onPoint(at + 1)}
            onFocusIn={() => onPoint(at + 1)}
          >
            <NumberBadge number={at + 1} />
            <RecordFacts record={record} />
          </li>
        ))}
      </ol>
      {more}
    </div>
  )
}

/** A tab in front would close the popup, and the rows with it. */
function openBehind(event: MouseEvent, url: string): void {
  event.preventDefault()
  browser.tabs.create({ url, active: false })
}

function RecordFacts({ record: { title, text, url, price, fields } }: { record: ResultRecord }) {
  const name = <bdi class="record-title">{title ?? text}</bdi>
  return (
    <div class="grow">
      <div class="attribute-heading">
        <span class="grow">
          {url && isWebAddress(url) ? (
            <a href={url} title={url} onClick={(event) => openBehind(event, url)}>
              {name}
            </a>
          ) : (
            name
          )}
        </span>
        {price && <b class="record-price">{priceText(price)}</b>}
      </div>
      <p class="record-fields">
        {Object.entries(fields).map(([heading, value]) => (
          <span key={heading}>
            {!isUnnamed(heading) && <bdi class="muted">{fieldName(heading)}</bdi>} <bdi>{value}</bdi>{' '}
          </span>
        ))}
      </p>
    </div>
  )
}
