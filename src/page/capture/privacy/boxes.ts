import type { Snapshot, SnapshotControl } from '../../../extract/snapshot.ts'
import { formatOfDate } from '../../../language/values/date-formats.ts'
import { fold } from '../../../language/words.ts'
import { isBox } from '../../../schema/control-types.ts'
import { matches, textOf, tidy } from '../dom.ts'
import { type Found, takesTyping } from '../find-controls.ts'
import { addedOptions } from '../read-options.ts'
import { CHIP, typedIn } from '../widgets/chips.ts'
import { isPrompt } from './box-text.ts'
import { decoded } from './url-parts.ts'
import type { VisitorTraces } from './visit.ts'

const BEFORE_QUERY = /^file:[^?#]*|^[^?#]*?\/\/[^/]*\/[^/?#]*/
const SMALL_COUNT = /^\d{1,3}$/

/** A text that the markup puts in a drawn box. The site may have set it, or the last search. */
interface Preset {
  control: SnapshotControl
  text: string
}

export interface Boxes {
  typed: string[]
  passwords: string[]
  presets: Preset[]
  names: Set<string>
}

/** What a widget keeps of earlier typing: its chips, and the options that it made of them. */
function keptByWidget({ type, element, drawn }: Found): string[] {
  if (type === CHIP) return typedIn(element)
  const replaced = type === 'select' && drawn !== undefined && drawn !== element
  return replaced ? addedOptions(element as HTMLSelectElement).map(({ text }) => text) : []
}

/** React mirrors typed text into the value attribute, so only the browser knows that a person has been at a box. */
const isTouched = (box: Element): boolean => matches(box, ':user-valid,:user-invalid,:focus:not([autofocus])')

/** Sorts what stands in the page's boxes. A prompt is noted on its control, and an undrawn box's text as its value. */
export function readBoxes({ url, title, controls }: Snapshot, found: Found[]): Boxes {
  const heading = { address: fold(decoded(url.replace(BEFORE_QUERY, ''))), title: fold(title) }
  const boxes: Boxes = { typed: [], passwords: [], presets: [], names: new Set() }
  for (const box of found) {
    const { type, name, native, element, position, placed, absorbed } = box
    if (!(native ? isBox(type) : takesTyping(box))) {
      boxes.typed.push(...keptByWidget(box))
      continue
    }
    const control = position < 0 ? undefined : controls[position]
    const isUndrawn = control !== undefined && native && !placed && !absorbed && type !== 'password'
    if (name && !isUndrawn) boxes.names.add(name)
    const { value, defaultValue } = native
      ? (element as HTMLInputElement)
      : { value: textOf(element), defaultValue: '' }
    if (!value && !defaultValue) continue
    const prompt = isPrompt(box, defaultValue, heading) ? defaultValue : ''
    const texts = [value, defaultValue].filter((text) => text !== '' && text !== prompt)
    if (isUndrawn && value === defaultValue && !isTouched(element)) {
      control.value = value
      continue
    }
    ;(type === 'password' ? boxes.passwords : boxes.typed).push(...texts)
    if (!control || type === 'password') continue
    control.prompt = tidy(prompt)
    control.datePattern = formatOfDate(texts[0] ?? '')
    const isMirrored = value === defaultValue && isTouched(element)
    if (texts.includes(defaultValue) && !isMirrored) boxes.presets.push({ control, text: defaultValue })
  }
  return boxes
}

/**
 * The site's small count stays, as in Adults 2. Any other preset is withheld, and a request that leaves its box alone
 * needs it. What the last search left in a box that a person could empty is needed by nobody.
 */
export function keepPresets(presets: Preset[], { answers, inAddress, queries }: VisitorTraces): void {
  for (const { control, text } of presets) {
    const isCount = SMALL_COUNT.test(text)
    const fromSearch = inAddress.has(control.name ?? '') || (answers && queries.length === 0)
    if (isCount && !fromSearch) control.value = text
    else control.token = control.name !== null && (!fromSearch || control.readonly)
  }
}
