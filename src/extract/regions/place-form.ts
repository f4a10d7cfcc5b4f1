import { isBox } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { union } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Placed, SnapshotControl } from '../snapshot.ts'
import type { Region } from './find-regions.ts'
import type { PlacedForm } from './join-searches.ts'

const AROUND_PAGES = /^(header|nav|footer|banner|navigation|contentinfo)$/
/** The top right of a page whose markup names no header. */
const CORNER = { top: 100, left: 700 }

/** A box, perhaps with a menu of departments, in what every page of the site has. */
function isSiteWide({ kind, attributes, controls }: Form, { node, rect }: Placed, page: PageIndex): boolean {
  if (kind !== 'search' || attributes.length > 2 || !controls.some(({ type }) => isBox(type))) return false
  const isInCorner = rect.top < CORNER.top && rect.left > CORNER.left
  return isInCorner || page.nearest(node, ({ tag, role }) => AROUND_PAGES.test(role || tag)) >= 0
}

export function placeForm(form: Form, region: Region, labels: number[][], page: PageIndex): PlacedForm {
  const controls = region.controls.map((position) => page.snapshot.controls[position] as SnapshotControl)
  const { frame, placed } = controls[0] as SnapshotControl
  if (isSiteWide(form, placed as Placed, page)) form.siteWide = true
  const rect = controls.map((control) => (control.placed as Placed).rect).reduce(union)
  return { form, region, rect, frame, labels }
}
