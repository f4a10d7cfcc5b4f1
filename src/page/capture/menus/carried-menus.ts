import { all, closest, contains, parentOf, rectOf, tagOf } from '../dom.ts'
import { absorb, type Found, newFound } from '../find-controls.ts'
import type { WidgetContext } from '../widgets/context.ts'
import { TALLEST_FACE } from '../widgets/faces.ts'
import { itemsIn, offerOf } from './menu-items.ts'
import type { Opener } from './openers.ts'

/** <div><input type=hidden name=type><span>Books</span><ul hidden>: a menu that sets a field is a field of its form. */
function asControl(
  { face, panel, scope, rect, texts: [text] }: Opener,
  { byElement }: WidgetContext,
): { control: Found; input: Found } | undefined {
  const whole = panel && (contains(face, panel) ? face : parentOf(face))
  if (!whole || tagOf(whole) === 'form' || rectOf(whole).height > TALLEST_FACE) return undefined
  const [input, other] = all(whole, 'input,select,textarea').flatMap((element) => byElement.get(element) ?? [])
  if (!input || input.rect || other || (input.type !== 'hidden' && input.type !== 'text')) return undefined
  // An input without a name may be anything, unless it lies in the face itself.
  if (!input.name && (!contains(face, input.element) || contains(face, panel))) return undefined
  const list = itemsIn(panel)
  // The walk does not enter a control, and must find the input beside it.
  const element = contains(face, input.element) ? parentOf(text as Text) : face
  if (!element || element === whole || list.items.length < 2) return undefined
  const owner = closest(whole, 'form') as HTMLFormElement | null
  const offer = offerOf(list)
  return { control: Object.assign(newFound(element, scope, 'combobox'), { owner, drawn: face, rect, offer }), input }
}

/** Makes controls of the menus that have a carrier, and returns the others. */
export function adoptCarried(openers: Opener[], context: WidgetContext): Opener[] {
  const { controls, byElement } = context
  return openers.filter((opener) => {
    const { control, input } = asControl(opener, context) ?? {}
    if (!control || !input) return true
    const button = byElement.get(control.element)
    if (button) absorb(button)
    controls.splice(controls.indexOf(input), 0, control)
    byElement.set(control.element, control)
    return false
  })
}
