import type { Snapshot } from '../../../extract/snapshot.ts'
import { isChoice } from '../../../schema/control-types.ts'
import type { Capture } from '../captured.ts'
import { all, textOf, tidy } from '../dom.ts'
import type { Found } from '../find-controls.ts'
import { linkCarriers } from '../widgets/carriers.ts'
import { keepPresets, readBoxes } from './boxes.ts'
import { crossedTexts } from './crossed-texts.ts'
import { forgetLastSearch, markHiddenFilters } from './last-search.ts'
import { cutFromCode } from './page-code.ts'
import { pageNumbersIn } from './page-numbers.ts'
import { cutFromTexts } from './page-texts.ts'
import { withholdAddresses, withholdValues } from './sent-values.ts'
import { dropShownValues } from './shown-values.ts'
import { siteNameOf } from './site-name.ts'
import { type VisitorTraces, visitOf } from './visit.ts'

const MOST_HEADINGS = 8

/** A carrier holds its widget's value in another spelling, such as the code of a typed city. */
function emptyCarriers({ controls }: Snapshot): void {
  controls.forEach(({ carrier }) => {
    const input = carrier === undefined ? undefined : controls[carrier]
    if (input) Object.assign(input, { value: '', token: false })
  })
}

/**
 * Applies the rules for what a schema may hold, before the snapshot leaves the capture.
 * `found` has every control of the page, since text typed into one form may stand in another.
 * Returns what was typed, without passwords, and what the page shows of the visit.
 */
export function keepPrivate(
  document: Document,
  capture: Capture,
  found: Found[],
  typedElsewhere: string[],
): { typed: string[]; visit: VisitorTraces } {
  const { snapshot } = capture
  const { url: address, title, controls } = snapshot
  const boxes = readBoxes(snapshot, found)
  const typed = boxes.typed.concat(dropShownValues(capture), crossedTexts(snapshot))
  const headings = all(document, 'h1,h2').slice(0, MOST_HEADINGS)
  const visit = visitOf({
    address,
    headings: [title, ...headings.map((heading) => tidy(textOf(heading)))],
    typed: typed.concat(boxes.passwords, typedElsewhere),
    presets: boxes.presets.map(({ text }) => text),
    boxNames: boxes.names,
    pageNumbers: pageNumbersIn(document, address),
    choiceNames: new Set(
      controls.flatMap(({ type, name, options }) => (name && (options || isChoice(type)) ? name : [])),
    ),
  })

  snapshot.siteName = siteNameOf(document, title, address, visit)
  snapshot.title = visit.title
  keepPresets(boxes.presets, visit)
  linkCarriers(snapshot)
  withholdValues(snapshot, visit)
  markHiddenFilters(snapshot, visit)
  emptyCarriers(snapshot)
  withholdAddresses(snapshot, visit)
  if (visit.words.size) {
    cutFromTexts(snapshot, visit.words)
    cutFromCode(capture, visit.words)
  }
  forgetLastSearch(snapshot, visit)
  return { typed: typed.concat(visit.queries), visit }
}
