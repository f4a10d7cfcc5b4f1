import { saysAct } from '../../language/cues/acts.ts'
import type { Phrase } from '../../language/cues/phrase.ts'
import type { Option } from '../../schema/control.ts'
import { isButton, isList } from '../../schema/control-types.ts'
import { gapX, gapY } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Placed, SnapshotControl } from '../snapshot.ts'

const OPTIONS_READ = 8
const BUTTON_REACH = 80

/** "Bulk actions", "With selected:", 批量操作. "Batch number" is a condition. */
const namesBulk = (phrase: Phrase): boolean =>
  phrase.has('bulk') && (phrase.has('action') || phrase.has('act') || /^with\b/i.test(phrase.text))

/** Whether a bulk menu does nothing at this option. */
export function isNeutral({ text, value }: Option, page: PageIndex): boolean {
  const phrase = page.phrase(text)
  if (phrase.has('act') || phrase.startsWith('command')) return false
  return (
    /^(-1|0|none|)$/.test(value) || !phrase.key || namesBulk(phrase) || phrase.has('choose') || phrase.has('action')
  )
}

/** A log's filter lists Create and Delete too, but opens with "All" or is followed by the search button. */
function isBulkMenu(menu: SnapshotControl, button: SnapshotControl | undefined, page: PageIndex): boolean {
  const offers = (menu.options ?? []).slice(0, OPTIONS_READ).map(({ text }) => page.phrase(text))
  const names = [menu.declaredName, menu.placeholder, menu.title].map((text) => page.phrase(text))
  names.push(page.codeOf(menu), ...offers.slice(0, 1))
  if (names.some(namesBulk) || offers.some((offer) => offer.has('bulk') && offer.has('act'))) return true
  if (offers[0]?.has('any') || (button && page.phrase(button.caption).has('search'))) return false
  const inList = page.listOwners.has(menu.owner)
  const namesAction = names.some(
    (name) => name.has('action') && name.without('action', 'choose', 'filler').length === 0,
  )
  if (inList && namesAction && button) return true
  const actions = offers.slice(1).filter(saysAct)
  const acts = 2 * actions.length >= offers.length - 1 && offers.some((offer) => offer.startsWith('act'))
  return acts && (inList || button !== undefined || offers[0]?.is('action') === true)
}

function isBeside(menu: SnapshotControl, { type, placed }: SnapshotControl): boolean {
  const [one, other] = [(menu.placed as Placed).rect, (placed as Placed).rect]
  return isButton(type) && Math.max(gapX(one, other), gapY(one, other)) < BUTTON_REACH
}

/** Among the drawn controls, each menu that acts on the ticked rows of a list, with the button that applies it. */
export function findBulkBars(drawn: number[], page: PageIndex): number[][] {
  const { controls } = page.snapshot
  const bars: number[][] = []
  drawn.forEach((position, at) => {
    const menu = controls[position] as SnapshotControl
    if (!isList(menu.type)) return
    const after = drawn[at + 1]
    const next = after === undefined ? undefined : controls[after]
    const button = next && isBeside(menu, next) ? next : undefined
    if (!isBulkMenu(menu, button, page)) return
    bars.push(button && !page.phrase(button.caption).has('search') ? [position, after as number] : [position])
  })
  return bars
}
