import { isBox, isChoice } from '../../../schema/control-types.ts'
import { all, attributeOf, contains, referenced } from '../dom.ts'
import { absorb, type Found, isField } from '../find-controls.ts'
import { type WidgetContext, wrappersOf } from './context.ts'

const INNER_CONTROLS = 'input,select,textarea,button,[role]'

const carriesNothing = ({ type }: Found): boolean => type !== 'hidden' && type !== 'text'

/** The lists and dialogs that an element says it opens. */
export function popupsOf(element: Element, { scope }: Found): Element[] {
  return [...new Set(['aria-controls', 'aria-owns'].flatMap((name) => referenced(element, name, scope.root)))]
}

/** Leaves one control for each widget: the native one if there is one. What its popup holds is a part of it. */
export function absorbParts({ controls, byElement, tree }: WidgetContext): void {
  const within = (element: Element): Found[] =>
    [element, ...all(element, INNER_CONTROLS)]
      .map((inner) => byElement.get(inner))
      .filter((inner) => inner !== undefined)
  const searched = new Set<Element>()

  function takeOver(control: Found, parts: Found[], widget: Element): void {
    for (const part of parts) {
      if (part === control) continue
      const labels = part.labels.filter((label) => !contains(widget, label) && !control.labels.includes(label))
      control.labels.push(...labels)
      absorbPopups(part)
      absorb(part)
    }
  }

  function absorbPopups(opener: Found): void {
    for (const popup of popupsOf(opener.element, opener)) {
      // The filter box stands over the list, in the same floating layer.
      const layer = wrappersOf(popup, tree, 3).findLast((wrapper) => floats(wrapper, opener)) ?? popup
      const lists = layer !== popup || floats(popup, opener) || attributeOf(popup, 'role') === 'listbox'
      if (!lists || searched.has(layer) || contains(layer, opener.element)) continue
      searched.add(layer)
      // A dialog may hold fields of its own, such as the numbers of adults and children.
      const isList = attributeOf(popup, 'role') === 'listbox'
      for (const part of within(layer)) {
        const sent = part.native && part.name
        if (!sent && (isList || part.type === 'listbox' || part.type === 'search')) absorb(part)
      }
    }
  }

  controls.forEach((control) => {
    const { element, drawn, type, native } = control
    if (!drawn || !isField(control)) return
    if (type === 'select' && drawn !== element) takeOver(control, within(drawn), drawn)
    else if (!native) {
      // <div role=combobox><input></div> and <li role=checkbox><input type=checkbox>
      const parts = within(element)
      const inner = parts.find((part) => part.native && isField(part) && part.drawn)
      if (inner) takeOver(inner, [control], inner.element)
      else if (type === 'combobox') takeOver(control, parts.filter(carriesNothing), element)
    } else if (isChoice(type) && drawn !== element) for (const part of within(drawn)) if (!part.native) absorb(part)
    if (
      (type === 'combobox' || isBox(type)) &&
      (attributeOf(element, 'aria-controls') ?? attributeOf(element, 'aria-owns'))
    )
      absorbPopups(control)
  })
}

const floats = (element: Element, opener: Found): boolean =>
  /absolute|fixed/.test(getComputedStyle(element).position) && !contains(element, opener.element)
