import type { SnapshotControl } from '../../extract/snapshot.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import type { Option } from '../../schema/control.ts'
import { all, attributeOf, first, matches, nextElementOf, parentOf, tidy } from './dom.ts'
import type { Found } from './find-controls.ts'
import { nameIn } from './names.ts'
import { popupsOf } from './widgets/parts.ts'

export type OptionList = Partial<Pick<SnapshotControl, 'options' | 'incomplete' | 'multiple'>>

const OPTION = '[role=option]'

function toOption(option: HTMLOptionElement): Option {
  const text = option.label
  return { text: /[^\x20-\x7e]/.test(text) ? tidy(text) : text, value: option.value }
}

function groupOf(option: HTMLOptionElement): HTMLOptGroupElement | undefined {
  const parent = parentOf(option)
  return parent?.localName === 'optgroup' ? (parent as HTMLOptGroupElement) : undefined
}

const isEnabled = (option: HTMLOptionElement): boolean => !option.disabled && !groupOf(option)?.disabled

/** The options that the page starts with, whatever a person has chosen since. */
function startingOptions(select: HTMLSelectElement, special: HTMLOptionElement[]): HTMLOptionElement[] {
  const marked = special.filter((option) => option.defaultSelected)
  if (select.multiple) return marked
  if (marked.length || select.size > 1) return marked.slice(-1)
  let enabled = select.item(0)
  for (let at = 1; enabled && special.length && !isEnabled(enabled); at++) enabled = select.item(at)
  return enabled ? [enabled] : []
}

function firstOptions(select: HTMLSelectElement, most: number): HTMLOptionElement[] {
  const elements: HTMLOptionElement[] = []
  for (let at = 0, count = Math.min(select.length, most); at < count; at++)
    elements.push(select.item(at) as HTMLOptionElement)
  return elements
}

function markSelected(option: Option): void {
  option.selected = true
}

function markSpecial(option: Option, element: HTMLOptionElement): void {
  const group = groupOf(element)?.label
  if (group) option.group = tidy(group)
  if (!isEnabled(element)) option.disabled = true
}

/** One query finds the few options that differ, which is far quicker than asking each of 100,000. */
export function selectOptions(select: HTMLSelectElement, drawn: boolean, most: number): Option[] {
  const special = all(select, 'option[selected],option[disabled],optgroup option') as HTMLOptionElement[]
  const starting = startingOptions(select, special)
  const elements = drawn ? firstOptions(select, most) : starting
  const options = elements.map(toOption)
  // Both lists are in tree order, so each search goes on from the last.
  const forEachOf = (some: HTMLOptionElement[], mark: (option: Option, element: HTMLOptionElement) => void): void => {
    for (let next = 0, from = 0; next < some.length; next++) {
      const element = some[next] as HTMLOptionElement
      const at = elements.indexOf(element, from)
      if (at < 0) continue
      mark(options[at] as Option, element)
      from = at
    }
  }
  forEachOf(starting, markSelected)
  forEachOf(special, markSpecial)
  return options
}

/**
 * A library that replaces a select moves the chosen option to its end, or adds there what was typed or fetched.
 * Returns the options that were added.
 */
export function addedOptions(select: HTMLSelectElement): HTMLOptionElement[] {
  const { options } = select
  const spellsItself = (option: HTMLOptionElement): boolean => attributeOf(option, 'value')?.trim() === option.text
  const lead = options[options[0]?.value ? 0 : 1]
  let start = options.length
  while (options[start - 1]?.selected && options[start - 1]?.value) start--
  // A list of nothing but what is chosen was fetched for it.
  if (lead && lead.index >= start) return [...options].slice(start)
  const added: HTMLOptionElement[] = []
  for (let at = options.length - 1; lead && at > lead.index; at--) {
    const option = options[at] as HTMLOptionElement
    const chosenSince = option.selected && !option.defaultSelected
    if (spellsItself(option) && (chosenSince || !spellsItself(lead))) added.push(option)
    else if (!option.selected) break
  }
  return added.filter((option) => !new Phrase(option.text).is('any'))
}

/** The options of a select that a widget stands for. */
export function replacedOptions(select: HTMLSelectElement, most: number): OptionList {
  const added = new Set(addedOptions(select).map(({ index }) => index))
  const options = selectOptions(select, true, most).filter((_, at) => !added.has(at))
  const [lead, last] = [options[0], options.at(-1)]
  const moved = !select.multiple && select.selectedIndex === options.length - 1 && !first(select, 'option[selected]')
  if (moved && lead?.value && last && lead !== last && !new Phrase(lead.text).startsWith('any')) {
    delete lead.selected
    options.pop()
    options.unshift({ ...last, selected: true })
  }
  return { options, incomplete: added.size > 0 }
}

function optionsIn(list: Element): Element[] {
  const slotted = all(list, 'slot').flatMap((slot) => (slot as HTMLSlotElement).assignedElements({ flatten: true }))
  return [list, ...slotted].flatMap((part) => (matches(part, OPTION) ? part : all(part, OPTION)))
}

/** The options of an ARIA list, as far as they are in the page. */
export function widgetOptions(control: Found, most: number): OptionList {
  const { element, type } = control
  const popups = type === 'listbox' ? [element] : popupsOf(element, control)
  const next = nextElementOf(element)
  const lists = popups.length ? popups : [next && matches(next, '[role=listbox]') ? next : element]
  const elements = [...new Set(lists.flatMap(optionsIn))].slice(0, most)
  const options = elements.flatMap((option): Option | [] => {
    // A virtual list gives screen readers the text as a label, around the bare value.
    const label = attributeOf(option, 'aria-label')
    const text = tidy(attributeOf(option, 'aria-setsize') && label) || nameIn(option) || tidy(label)
    const value = attributeOf(option, 'data-value') ?? attributeOf(option, 'value') ?? (text || null)
    // A script keeps an empty row for what it will fetch.
    if (value === null) return []
    return attributeOf(option, 'aria-disabled') === 'true' ? { text, value, disabled: true } : { text, value }
  })
  const size = Number(elements[0] && attributeOf(elements[0], 'aria-setsize'))
  const multiple = lists.some((list) => attributeOf(list, 'aria-multiselectable') === 'true')
  return { options, incomplete: size < 0 || size > elements.length, ...(multiple && { multiple }) }
}
