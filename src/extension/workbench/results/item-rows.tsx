import { ChevronDown, ChevronRight } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import type { MergedRecord } from '../../../schema/search.ts'
import { Button } from '../../shared/button.tsx'
import { isUnnamed } from '../../shared/field-name.ts'
import { priceText } from '../../shared/price-text.ts'
import { isCheapest, type MergedItem } from './items.ts'
import { t } from './messages.ts'
import { SiteDot } from './site-card.tsx'

const MOST_CHIPS = 6

/** What all rows of the table share. */
export interface Layout {
  fields: string[]
  /** Those that have a column. The others stand under the title. */
  columns: string[]
  headingOf(name: string): string
  siteNames: string[]
  hasPictures: boolean
  /** The characters of the longest price, and 0 where there is none. */
  priceLength: number
}

function Source({ url, class: classes, children }: { url: string | null; class: string; children: ComponentChildren }) {
  if (!url) return <span class={classes}>{children}</span>
  return (
    <a class={classes} href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  )
}

function Offers({ item, siteNames }: { item: MergedItem; siteNames: string[] }) {
  const left = item.offers.length - MOST_CHIPS
  return (
    <div class="offer-chips">
      {item.offers.slice(0, MOST_CHIPS).map((offer, at) => (
        <Source key={at} url={offer.url} class={isCheapest(offer, item) ? 'offer-chip cheapest' : 'offer-chip'}>
          <SiteDot site={offer.site} />
          <bdi class="truncate">{siteNames[offer.site]}</bdi>
          {offer.price && <b>{priceText(offer.price)}</b>}
          {isCheapest(offer, item) && <span class="visually-hidden">{t.cheapest}</span>}
        </Source>
      ))}
      {left > 0 && <span class="muted">+{left}</span>}
    </div>
  )
}

function OfferDetails({ offer, item, layout }: { offer: MergedRecord; item: MergedItem; layout: Layout }) {
  const fields = Object.entries(offer.fields).map(([name, value]) => `${layout.headingOf(name)}: ${value}`)
  return (
    <li>
      <span class="row">
        <SiteDot site={offer.site} />
        <bdi class="truncate">{layout.siteNames[offer.site]}</bdi>
      </span>
      <span>
        <Source url={offer.url} class="row-title">
          <bdi>{offer.title}</bdi>
        </Source>
        <bdi class="row-detail">{fields.join(' · ') || offer.text}</bdi>
      </span>
      <span class="row">
        {isCheapest(offer, item) && <span class="badge success">{t.cheapest}</span>}
        <b>{offer.price && priceText(offer.price)}</b>
      </span>
    </li>
  )
}

export interface ItemRowsProps {
  item: MergedItem
  layout: Layout
  position: number
  isOpen: boolean
  onToggle(): void
}

/** An item's row, and below it, when it is open, all that each site says. */
export function ItemRows({ item, layout, position, isOpen, onToggle }: ItemRowsProps) {
  const { columns, siteNames, hasPictures } = layout
  const hasPrices = layout.priceLength > 0
  const { title, url, image, price, fields, offers } = item
  return (
    <>
      <tr class="item" aria-rowindex={position + 2}>
        <th scope="row">
          <div class="row">
            <Button
              variant="quiet"
              icon={isOpen ? ChevronDown : ChevronRight}
              label={t.details(title)}
              aria-expanded={isOpen}
              onClick={onToggle}
            />
            {hasPictures && (
              <span class="picture">
                {image && (
                  <img key={image} src={image} alt="" loading="lazy" decoding="async" referrerpolicy="no-referrer" />
                )}
              </span>
            )}
            <div class="grow">
              <Source url={url} class="row-title site-detail">
                <bdi>{title}</bdi>
              </Source>
              <div class="row-detail truncate">
                {layout.fields
                  .filter((name) => fields.has(name))
                  .map((name) => (
                    <bdi
                      key={name}
                      class={columns.includes(name) ? 'has-column' : undefined}
                      title={layout.headingOf(name)}
                    >
                      {/* A bare number says nothing. */}
                      {!/\p{L}/u.test(fields.get(name) ?? '') && !isUnnamed(name) && `${layout.headingOf(name)} `}
                      {fields.get(name)}
                    </bdi>
                  ))}
              </div>
            </div>
          </div>
        </th>
        {columns.map((name) => (
          <td key={name} class="field-column">
            <bdi class="site-detail">{fields.get(name)}</bdi>
          </td>
        ))}
        {hasPrices && <td class="price-column">{price && priceText(price)}</td>}
        <td>
          <Offers item={item} siteNames={siteNames} />
        </td>
      </tr>
      {isOpen && (
        <tr class="offer-details">
          <td colSpan={columns.length + (hasPrices ? 3 : 2)}>
            <ul>
              {offers.map((offer, at) => (
                <OfferDetails key={at} offer={offer} item={item} layout={layout} />
              ))}
            </ul>
          </td>
        </tr>
      )}
    </>
  )
}
