import type { Form } from '../../schema/page-schema.ts'
import { addressOf, rectOf } from '../capture/dom.ts'
import { filterMenusIn } from '../fill/add-filter.ts'
import { locate } from '../fill/locate.ts'
import { closedLists, foldedPanels } from '../look-inside/disclosures.ts'
import type { Reading } from '../reading.ts'
import { barrierOn } from './barrier.ts'
import type { Rows } from './find-rows.ts'
import { type Arrival, rowKey } from './protocol.ts'
import type { Judged } from './settle.ts'

/** A frame that is smaller shows a button or an advert. */
const SMALLEST_FRAME = 20_000

function areaOf(frame: Element | null | undefined): number {
  const { width = 0, height = 0 } = frame ? rectOf(frame) : {}
  return width * height
}

export const isLargeFrame = (frame: Element | null | undefined): boolean => areaOf(frame) >= SMALLEST_FRAME

/** What a page has of the saved form, or else of any search form. */
export function arrivalOf(reading: Reading, saved: Form | undefined, rowsOf: () => Rows): Judged<() => Arrival> {
  const { schema, unreadFrames } = reading
  const located = saved && locate(reading, { form: saved, settings: {}, searching: false })
  const searches = schema.forms.filter(({ kind }) => kind === 'search')
  const hasForm = located ? located.form !== undefined : searches.length > 0
  // A sign-in page may have the site's header with its search box, and so may a page that has yet to draw its own form.
  const hasMain = hasForm && searches.some(({ siteWide }) => !siteWide)
  const barrier = barrierOn(document, () => schema.forms, hasMain ? 'all' : hasForm ? 'some' : 'nothing')

  const [foreign] = (hasForm ? [] : unreadFrames)
    .filter(({ element, origin }) => (located ? origin === located.changes[0]?.detail : isLargeFrame(element)))
    .sort((a, b) => areaOf(b.element) - areaOf(a.element))
  const seen = () => ({
    url: addressOf(document),
    schema: hasForm ? schema : undefined,
    frame: foreign && { url: (foreign.element as HTMLIFrameElement).src, depth: foreign.path.length },
    barrier,
    before: rowsOf().page.records.map(rowKey),
    addsFilters: !saved && filterMenusIn(document).length > 0,
    hasMore: !saved && closedLists(reading).length + foldedPanels(document, reading).length > 0,
  })
  if (hasMain || (hasForm && saved)) return { seen, certainty: 'form' }
  return { seen, certainty: hasForm || foreign || barrier ? 'likely' : 'none' }
}
