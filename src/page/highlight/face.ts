import { contains, parentOf, rectOf, tagOf } from '../capture/dom.ts'

/** No tick or switch is wider. */
const WIDEST_TICK = 64

/** What to draw a control's mark around. A reading names what takes the click, which for a styled tick is seldom its face. */
export function faceOf(drawn: Element): Element {
  // <input class="btn-check"><label class="btn">: the label is the button.
  if (tagOf(drawn) === 'input' && getComputedStyle(drawn).clip !== 'auto')
    return (drawn as HTMLInputElement).labels?.[0] ?? drawn
  // <span class="switch"><input style="opacity: 0"></span><label>: the wrapper is the switch.
  const control = tagOf(drawn) === 'label' ? (drawn as HTMLLabelElement).control : null
  const wrapper = control && !contains(drawn, control) && parentOf(control)
  const width = wrapper ? rectOf(wrapper).width : 0
  return wrapper && width > 0 && width <= WIDEST_TICK ? wrapper : drawn
}
