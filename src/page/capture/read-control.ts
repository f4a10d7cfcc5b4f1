import { isBox, isButton, isChoice, isSubmitter } from '../../extract/control-types.ts'
import type { SnapshotControl } from '../../extract/snapshot.ts'
import { nameIn } from './declared-labels.ts'
import { attributeOf, closest, first, matches, tidy } from './dom.ts'
import type { Found } from './find-controls.ts'
import { selectOptions, widgetOptions } from './read-options.ts'
import { pathTo } from './scopes.ts'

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
function sentValue({ element, type, native }: Found): string | undefined {
  if (!native) return attributeOf(element, 'value') ?? attributeOf(element, 'data-value') ?? undefined
  const input = element as HTMLInputElement
  // A copy has the value that the browser would give it at the start.
  if (type === 'range' || type === 'color') return startingValue(input)
  // An <input type=submit> without a value sends its default caption, which depends on the browser's language.
  if (type === 'submit' && input.localName === 'input') return attributeOf(element, 'value') ?? 'Submit'
  return type === 'hidden' || isChoice(type) || isSubmitter(type) ? input.value : undefined
}

function startingValue(input: HTMLInputElement): string {
  const fresh = document.createElement('input')
  for (const name of ['min', 'max', 'step', 'value', 'type']) {
    const given = attributeOf(input, name)
    if (given !== null) fresh.setAttribute(name, given)
  }
  return fresh.value
}

function optionsOf(control: Found, most: number): SnapshotControl['options'] {
  const { element, type, native, placed } = control
  if (type === 'select') return selectOptions(element as HTMLSelectElement, placed !== undefined, most)
  const picks = native ? matches(element, '[role=combobox][readonly]') : type === 'combobox' || type === 'listbox'
  return picks ? widgetOptions(control, most) : undefined
}

/** A web component takes its name and label from its host. */
function hostAttribute({ scope }: Found, name: string): string | null {
  return scope.outer?.via === 'shadow' ? attributeOf(scope.outer.element, name) : null
}

/** The facts about one control. What stands in a box is not among them. */
export function readControl(control: Found, owner: number, mostOptions: number): SnapshotControl {
  const { element, scope, type, native, index, placed, drawn } = control
  const text = (name: string): string => (placed ? tidy(attributeOf(element, name)) : '')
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
    name: attributeOf(element, 'name') || hostAttribute(control, 'name') || null,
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
    popup:
      box &&
      placed !== undefined &&
      (matches(element, '[role=combobox],[aria-haspopup]') || closest(element, '[role=combobox]') !== null),
    caption: placed && isButton(type) ? captionOf(control) : '',
    placeholder: text('placeholder') || text('data-placeholder') || (native ? '' : text('aria-placeholder')),
    prompt: '',
    declaredName: attributeOf(element, 'aria-labelledby') ? labelled || ariaLabel : ariaLabel || labelled,
    ariaLabel: ariaLabel || tidy(hostAttribute(control, 'aria-label') ?? hostAttribute(control, 'label')),
    title: text('title'),
    autocomplete: box ? text('autocomplete') : '',
    value: sentValue(control),
    options: optionsOf(control, mostOptions),
    range: placed && rangeOf(control),
    dirname: (box && attributeOf(element, 'dirname')) || undefined,
    checked: isChoice(type) && (native ? input.defaultChecked : is('checked')),
    multiple: type === 'select' ? input.multiple : is('multiselectable'),
    disabled: native ? matches(element, ':disabled') : is('disabled'),
    readonly: box && input.readOnly === true,
    required: input.required === true || is('required'),
    token: false,
  }
}
