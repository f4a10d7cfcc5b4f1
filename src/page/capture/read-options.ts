import type { Option } from '../../schema/control.ts'
import { nameIn } from './declared-labels.ts'
import { all, attributeOf, matches, parentOf, referenced, tidy } from './dom.ts'
import type { Found } from './find-controls.ts'

/** The options that the page starts with, whatever a person has chosen since. */
function startingOptions(select: HTMLSelectElement): Element[] {
  const marked = [...all(select, 'option[selected]')]
  if (select.multiple) return marked
  if (marked.length || select.size > 1) return marked.slice(-1)
  for (const option of select.options) if (!matches(option, ':disabled')) return [option]
  // In a disabled select every option counts as disabled.
  return [...select.options].filter((option) => !option.disabled).slice(0, 1)
}

function toOption(option: HTMLOptionElement): Option {
  const text = option.label
  return { text: /[^\x20-\x7e]/.test(text) ? tidy(text) : text, value: option.value }
}

/** Whole-list queries find the few options that differ, which is far quicker than asking each of 100,000. */
export function selectOptions(select: HTMLSelectElement, drawn: boolean, most: number): Option[] {
  const starting = startingOptions(select) as HTMLOptionElement[]
  const elements = drawn ? [...select.options].slice(0, most) : starting
  const options = elements.map(toOption)
  const special = [...starting, ...all(select, 'option[disabled],optgroup option')]
  const positions = special.length > 8 ? new Map(elements.map((element, at) => [element as Element, at])) : undefined
  const optionOf = (element: Element) =>
    options[positions?.get(element) ?? elements.indexOf(element as HTMLOptionElement)]
  for (const element of starting) Object.assign(optionOf(element) ?? {}, { selected: true })
  for (const element of special) {
    const option = optionOf(element)
    const group = parentOf(element) as HTMLOptGroupElement
    const grouped = group.localName === 'optgroup'
    if (option && grouped && group.label) option.group = tidy(group.label)
    if (option && ((element as HTMLOptionElement).disabled || (grouped && group.disabled))) option.disabled = true
  }
  return options
}

/** The options of an ARIA list. Those of a box that takes typing are left out, for they answer what was typed. */
export function widgetOptions({ element, scope, type }: Found, most: number): Option[] {
  const lists =
    type === 'listbox'
      ? [element]
      : ['aria-controls', 'aria-owns'].flatMap((name) => referenced(element, name, scope.root))
  return lists
    .flatMap((list) => [...all(list, '[role=option]')])
    .slice(0, most)
    .map((option) => {
      const text = nameIn(option) || tidy(attributeOf(option, 'aria-label'))
      const value = attributeOf(option, 'data-value') ?? attributeOf(option, 'value') ?? text
      return attributeOf(option, 'aria-disabled') === 'true' ? { text, value, disabled: true } : { text, value }
    })
}
