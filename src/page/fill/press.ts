import { isBox, isSubmitter } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { all, attributeOf, matches, type Root } from '../capture/dom.ts'
import { click, isNativeBox, pressKey } from './gestures.ts'
import type { FillProblem } from './job.ts'
import type { Located } from './locate.ts'

const ownerOf = (element: Element | undefined) => (element as HTMLInputElement | undefined)?.form ?? undefined
const elementsOf = (form: HTMLFormElement) =>
  [...Reflect.get(HTMLFormElement.prototype, 'elements', form)] as HTMLInputElement[]

/** The button that Enter presses. A form's `elements` lack its image buttons. */
const defaultButtonOf = (owner: HTMLFormElement) =>
  (all(Node.prototype.getRootNode.call(owner) as Root, 'button,input') as HTMLInputElement[]).find(
    ({ form, type }) => form === owner && isSubmitter(type),
  )

function startOf({ button, controls }: Located) {
  const elements = [...controls.values()].map(({ element }) => element)
  const box = elements.findLast((element) => isNativeBox(element) && isBox(element.type))
  const owner = ownerOf(button) ?? elements.map(ownerOf).find(Boolean)
  return { box, owner, pressed: button ?? (owner && defaultButtonOf(owner)) }
}

/** What would make the browser refuse the form, without a word in a tab that nobody is watching. */
function invalidFields(owner: HTMLFormElement | undefined, button: Element | undefined): FillProblem[] {
  if (!owner || attributeOf(owner, 'novalidate') !== null || button?.matches('[formnovalidate],[type=button]'))
    return []
  return elementsOf(owner)
    .filter((field) => field.willValidate && !field.validity.valid)
    .map((field) => ({
      code: 'invalid',
      label: field.labels?.[0]?.textContent.trim() || field.name,
      detail: field.validationMessage,
    }))
}

/** A password outweighs whatever else a form looks like. */
export const isSearch = (form: Form | undefined): boolean =>
  form?.kind === 'search' && !form.controls.some(({ type }) => type === 'password')

/** Whether sending the form now would do nothing but search. A schema knows only where each bulk menu starts. */
export function isSafe(located: Located): boolean {
  const { blocked, neutral = [] } = located.form?.submission ?? {}
  const { owner } = startOf(located)
  const menus = owner && neutral.length ? elementsOf(owner).filter((field) => matches(field, 'select')) : []
  return (
    !blocked && neutral.every(({ name, value }) => menus.every((menu) => menu.name !== name || menu.value === value))
  )
}

/** Why the search cannot be started, if it cannot. The page as it is today must show a search form. */
export function obstaclesToPress(located: Located): FillProblem[] {
  const { box, owner, pressed } = startOf(located)
  if (!isSearch(located.form)) return [{ code: 'no-search' }]
  if (!isSafe(located)) return [{ code: 'unsafe' }]
  const invalid = invalidFields(owner, pressed)
  if (invalid.length) return invalid
  // Chips search as they are clicked.
  const isDone = located.form?.controls.every(({ type }) => type === 'listbox')
  const canPress = pressed ? !matches(pressed, ':disabled,[aria-disabled=true]') : box || owner || isDone
  return canPress ? [] : [{ code: 'no-button' }]
}

/** Presses the form's own search button, or Enter where it has none. */
export function press(located: Located): void {
  const { button } = located
  const { box, owner, pressed } = startOf(located)
  // A new window that no click of the user's opened would be blocked.
  if (owner && /^(_blank|_new|)$/i.test(attributeOf(owner, 'target') ?? ''))
    Reflect.set(HTMLFormElement.prototype, 'target', '_self', owner)
  if (button) click(button)
  else if (box && !pressKey(box, 'Enter')) return
  // A key that a script sends does not submit the form by itself.
  else if (pressed) pressed.click()
  else if (owner) HTMLFormElement.prototype.requestSubmit.call(owner)
}
