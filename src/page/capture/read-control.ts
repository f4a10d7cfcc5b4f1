import { isBox, isButton, isChoice, isList, isSubmitter } from '../../extract/control-types.ts'
import type { SnapshotControl } from '../../extract/snapshot.ts'
import { nameIn } from './declared-labels.ts'
import { attributeOf, first, matches, tidy } from './dom.ts'
import { type Found, opensPopup, takesTyping } from './find-controls.ts'
import { type Offer, replacedOptions, selectOptions, widgetOptions } from './read-options.ts'
import { pathTo } from './scopes.ts'

const LISTS_OPTIONS = ':is([role=combobox],[role=combobox] *):not([aria-haspopup=dialog],[aria-haspopup=grid])'
const DATE_TYPES = /^(date|time|month|week|datetime-local)$/

function captionOf({ element, type }: Found): string {
  if (element.localName === 'input') {
    const unnamed =
      type === 'image'
        ? (attributeOf(element, 'src') ?? '')
            .replace(/[?#].*/, '')
            .split('/')
            .pop()
        : ''
    return tidy(
      attributeOf(element, type === 'image' ? 'alt' : 'value') || attributeOf(element, 'value') || unnamed || '',
    )
  }
  return nameIn(element) || tidy(attributeOf(element, 'alt') ?? first(element, 'svg title')?.textContent ?? '')
}

function rangeOf({ element, type, native }: Found): SnapshotControl['range'] {
  const dated = DATE_TYPES.test(type)
  if (!dated && !/^(number|range|slider|spinbutton)$/.test(type) && attributeOf(element, 'role') !== 'spinbutton')
    return undefined
  const range: NonNullable<SnapshotControl['range']> = type === 'range' ? { min: 0, max: 100 } : {}
  for (const end of ['min', 'max'] as const) {
    const given = (native && attributeOf(element, end)) || attributeOf(element, `aria-value${end}`)
    // Libraries write "no limit" as the largest safe integer.
    if (given && (dated || Math.abs(Number(given)) < 1e15)) range[end] = dated ? given : Number(given)
  }
  const step = Number(attributeOf(element, 'step'))
  if (step > 0 && !dated) range.step = step
  return Object.keys(range).length ? range : undefined
}

/** What it sends as the page starts. A box sends nothing of its own. */
function sentValue({ element, type, native, thumb }: Found): string | undefined {
  if (!native)
    return isChoice(type)
      ? (attributeOf(element, 'value') ?? attributeOf(element, 'data-value') ?? undefined)
      : undefined
  const input = element as HTMLInputElement
  if (type === 'range' || type === 'color') return startingValue(input, thumb)
  // An <input type=submit> without a value sends its default caption, which depends on the browser's language.
  if (type === 'submit' && input.localName === 'input') return attributeOf(element, 'value') ?? 'Submit'
  return type === 'hidden' || isChoice(type) || isSubmitter(type) ? input.value : undefined
}

/** A copy has the value that the browser would give it at the start. */
function startingValue(input: HTMLInputElement, thumb: Found['thumb']): string {
  const fresh = document.createElement('input')
  // Where a script keeps the slider, its value attribute follows the thumb.
  const follows = matches(input, '[aria-valuenow],:not([name])') && input.value === input.defaultValue
  for (const name of ['min', 'max', 'step', 'value', 'type']) {
    const setting = attributeOf(input, name === 'value' && follows ? (thumb ?? 'min') : name)
    if (setting !== null) fresh.setAttribute(name, setting)
  }
  return fresh.value
}

function offerOf(control: Found, most: number): Offer {
  const { element, type, native, placed, drawn } = control
  if (type === 'select') {
    const select = element as HTMLSelectElement
    if (placed && drawn !== element) return replacedOptions(select, most)
    return { options: selectOptions(select, placed !== undefined, most) }
  }
  if (!placed || !(native ? isBox(type) && matches(element, LISTS_OPTIONS) : isList(type))) return {}
  // What a box that takes typing lists is an answer to what was typed, now or earlier.
  return takesTyping(control) ? { incomplete: true } : widgetOptions(control, most)
}

/** Templates that lack a value write these. */
const given = (text: string): string => (text === 'undefined' || text === 'null' ? '' : text)

/** The facts about one control. What stands in a box is not among them. */
export function readControl(control: Found, owner: number, mostOptions: number): SnapshotControl {
  const { element, scope, type, native, index, placed, drawn, host } = control
  const text = (name: string): string => (placed ? given(tidy(attributeOf(element, name))) : '')
  const ofHost = (name: string): string | null => (host ? attributeOf(host, name) : null)
  const is = (state: string): boolean => placed !== undefined && attributeOf(element, `aria-${state}`) === 'true'
  const input = element as HTMLInputElement
  const box = isBox(type)
  const ariaLabel = text('aria-label')
  const labelled =
    placed && control.labels.length
      ? control.labels
          .map((label) => nameIn(label))
          .join(' ')
          .trim()
      : ''
  return {
    type,
    name: attributeOf(element, 'name') || ofHost('name') || null,
    htmlId: attributeOf(element, 'id') ?? '',
    classes: text('class'),
    index,
    selector: placed || type === 'hidden' || !control.absorbed ? scope.selectors.ofControl(element) : '',
    path: pathTo(scope),
    frame: scope.frame,
    owner,
    placed,
    widget: drawn && drawn !== element ? scope.selectors.of(drawn) : undefined,
    native,
    rtl: placed !== undefined && !isButton(type) && getComputedStyle(element).direction === 'rtl',
    thumb: control.thumb,
    popup: box && placed !== undefined && opensPopup(control),
    caption: placed && isButton(type) ? captionOf(control) : '',
    placeholder: text('placeholder') || text('data-placeholder') || (native ? '' : text('aria-placeholder')),
    prompt: '',
    declaredName: attributeOf(element, 'aria-labelledby') ? labelled || ariaLabel : ariaLabel || labelled,
    ariaLabel: ariaLabel || tidy(ofHost('aria-label') ?? ofHost('label')),
    title: text('title'),
    autocomplete: box ? text('autocomplete') : '',
    value: sentValue(control),
    range: placed && rangeOf(control),
    dirname: (box && attributeOf(element, 'dirname')) || undefined,
    checked: isChoice(type) && (native ? input.defaultChecked : is('checked')),
    multiple: type === 'select' ? input.multiple : is('multiselectable'),
    disabled: native ? matches(element, ':disabled') : is('disabled'),
    readonly: box && input.readOnly === true,
    required: input.required === true || is('required'),
    token: false,
    ...offerOf(control, mostOptions),
  }
}
