import type { SnapshotControl } from '../../extract/snapshot.ts'
import { namesNothing } from '../../language/values/result-count.ts'
import { isBox, isButton, isChoice, isList, isNumeric, isSubmitter, isTextBox } from '../../schema/control-types.ts'
import { iconOf } from './buttons.ts'
import { attributeOf, first, isReadOnly, matches, tagOf, tidy } from './dom.ts'
import { type Found, opensPopup, takesTyping } from './find-controls.ts'
import { captionIn, namesIn, pictureNameIn } from './names.ts'
import { type OptionList, replacedOptions, selectOptions, widgetOptions } from './read-options.ts'
import { pathTo } from './scopes.ts'
import { hasHandler } from './script-signs.ts'

const LISTS_OPTIONS = ':is([role=combobox],[role=combobox] *):not([aria-haspopup=dialog],[aria-haspopup=grid])'
const MAY_CARRY = /^(hidden|text|number|range)$/
const DATE_TYPES = /^(date|time|month|week|datetime-local)$/

function captionOf({ element, type }: Found): string {
  if (tagOf(element) === 'input') {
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
  return captionIn(element) || tidy(attributeOf(element, 'alt') ?? first(element, 'svg title')?.textContent ?? '')
}

function rangeOf({ element, type, native }: Found): SnapshotControl['range'] {
  const dated = DATE_TYPES.test(type)
  if (!dated && !isNumeric(type) && attributeOf(element, 'role') !== 'spinbutton') return undefined
  const range: NonNullable<SnapshotControl['range']> = type === 'range' ? { min: 0, max: 100 } : {}
  for (const end of ['min', 'max'] as const) {
    const given = (native && attributeOf(element, end)) || attributeOf(element, `aria-value${end}`)
    // Libraries write "no limit" as the largest safe integer.
    if (given && (dated || Math.abs(Number(given)) < 1e15)) range[end] = dated ? given : Number(given)
  }
  const step = attributeOf(element, 'step')
  if (Number(step) > 0) range.step = Number(step)
  // Unless told otherwise, the browser takes whole numbers only.
  else if (type === 'number' && step?.toLowerCase() !== 'any') range.step = 1
  return Object.keys(range).length ? range : undefined
}

function constraintsOf(element: Element): SnapshotControl['constraints'] {
  const { minLength, maxLength, pattern } = element as HTMLInputElement
  if (!(minLength > 0 || maxLength >= 0 || pattern)) return undefined
  return { ...(minLength > 0 && { minLength }), ...(maxLength >= 0 && { maxLength }), ...(pattern && { pattern }) }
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
  if (type === 'submit' && tagOf(element) === 'input') return attributeOf(element, 'value') ?? 'Submit'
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

function optionListOf(control: Found, popup: boolean, most: number): OptionList | undefined {
  const { element, type, native, placed, drawn } = control
  if (type === 'select') {
    const select = element as HTMLSelectElement
    if (placed && drawn !== element) return replacedOptions(select, most)
    return { options: selectOptions(select, placed !== undefined, most) }
  }
  if (!placed || !(native ? popup && matches(element, LISTS_OPTIONS) : isList(type))) return undefined
  // What a box that takes typing lists is an answer to what was typed, now or earlier.
  return takesTyping(control) ? { incomplete: true } : widgetOptions(control, most)
}

/** An attribute as one line. Templates that lack a value write "undefined" or "null". */
function textIn(element: Element, name: string): string {
  const text = attributeOf(element, name)
  return text && text !== 'undefined' && text !== 'null' ? tidy(text) : ''
}

/** The name of the face that stands for a select, unless that tells the choice. */
function faceName({ type, element, drawn }: Found): string {
  const name = type === 'select' && drawn ? textIn(drawn, 'aria-label') : ''
  return name && [...(element as HTMLSelectElement).selectedOptions].some(({ text }) => name.includes(text)) ? '' : name
}

/** What a control says to a person. Only a drawn one is asked. */
function describe(read: SnapshotControl, control: Found): void {
  const { element, scope, type, native, drawn, host, labels } = control
  const ariaLabel = textIn(element, 'aria-label')
  let labelled = namesIn(labels).trim()
  if (isChoice(type) && namesNothing(labelled)) labelled = [...labels.map(pictureNameIn), labelled].join(' ').trim()
  read.declaredName = labelled && (!ariaLabel || attributeOf(element, 'aria-labelledby')) ? labelled : ariaLabel
  read.ariaLabel = ariaLabel || (host ? textIn(host, 'aria-label') || textIn(host, 'label') : faceName(control))
  read.title = textIn(element, 'title')
  if (drawn && drawn !== element) read.widget = scope.selectors.of(drawn)
  if (isButton(type)) {
    read.caption = captionOf(control)
    read.icon = iconOf(control)
    return
  }
  read.rtl = getComputedStyle(element).direction === 'rtl'
  read.required = (element as HTMLInputElement).required === true || attributeOf(element, 'aria-required') === 'true'
  if (isChoice(type)) return
  read.placeholder =
    textIn(element, 'placeholder') ||
    textIn(element, 'data-placeholder') ||
    (native ? '' : textIn(element, 'aria-placeholder'))
  read.range = rangeOf(control)
  if (!isBox(type)) return
  if (native && (isTextBox(type) || type === 'password')) read.constraints = constraintsOf(element)
  read.autocomplete = textIn(element, 'autocomplete')
  read.readonly = isReadOnly(element)
}

/** The facts about one control. What stands in a box is not among them. */
export function readControl(control: Found, owner: number, mostOptions: number): SnapshotControl {
  const { element, scope, type, name, native, index, placed, host, thumb } = control
  const input = element as HTMLInputElement
  const box = isBox(type)
  const popup = box && placed !== undefined && opensPopup(control)
  const offer: OptionList | undefined = control.offer ?? optionListOf(control, popup, mostOptions)
  const read: SnapshotControl = {
    type,
    name: name || (host && attributeOf(host, 'name')) || null,
    htmlId: attributeOf(element, 'id') ?? '',
    index,
    // Other undrawn controls are never listed.
    selector: placed || MAY_CARRY.test(type) ? scope.selectors.ofControl(element, name) : '',
    path: pathTo(scope),
    frame: scope.frame,
    owner,
    placed,
    within: undefined,
    inRow: control.inRow,
    widget: undefined,
    carrier: control.carrier?.position,
    thumb,
    native,
    rtl: false,
    popup,
    switch: type === 'switch' || (type === 'checkbox' && attributeOf(element, 'role') === 'switch'),
    caption: '',
    icon: '',
    placeholder: '',
    prompt: '',
    declaredName: '',
    ariaLabel: '',
    title: '',
    autocomplete: '',
    datePattern: undefined,
    value: sentValue(control),
    options: offer?.options,
    optionsCut: false,
    incomplete: offer?.incomplete,
    range: undefined,
    constraints: undefined,
    dirname: (box && attributeOf(element, 'dirname')) || undefined,
    overrides: undefined,
    checked: isChoice(type) && (native ? input.defaultChecked : attributeOf(element, 'aria-checked') === 'true'),
    multiple:
      offer?.multiple ??
      (type === 'select' ? input.multiple : !native && attributeOf(element, 'aria-multiselectable') === 'true'),
    disabled: native ? matches(element, ':disabled') : attributeOf(element, 'aria-disabled') === 'true',
    readonly: false,
    required: false,
    token: false,
    handled: owner >= 0 && placed !== undefined && hasHandler(element, !box),
  }
  // Enter presses a form's first submit button, drawn or not.
  if (placed || (isSubmitter(type) && !control.inRow)) describe(read, control)
  return read
}
