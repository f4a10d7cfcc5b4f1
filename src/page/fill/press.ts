import { isBox } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { attributeOf, matches } from '../capture/dom.ts'
import { click, isNativeBox, pressKey } from './gestures.ts'
import type { FillProblem } from './job.ts'
import type { Located } from './locate.ts'

const ownerOf = (element: Element | undefined) => (element as HTMLInputElement | undefined)?.form ?? undefined
const elementsOf = (form: HTMLFormElement) =>
  [...Reflect.get(HTMLFormElement.prototype, 'elements', form)] as HTMLInputElement[]

function startOf({ button, controls }: Located) {
  const elements = [...controls.values()].map(({ element }) => element)
  const box = elements.findLast((element) => isNativeBox(element) && isBox(element.type))
  return { box, owner: ownerOf(button) ?? ownerOf(elements[0]) }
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

/** Why the search cannot be started, if it cannot. The page as it is today must show a search form. */
export function obstaclesToPress(located: Located): FillProblem[] {
  const { form, button } = located
  const { box, owner } = startOf(located)
  if (!isSearch(form)) return [{ code: 'no-search' }]
  const invalid = invalidFields(owner, button)
  if (invalid.length) return invalid
  const canPress = button ? !matches(button, ':disabled,[aria-disabled=true]') : box || owner
  return canPress ? [] : [{ code: 'no-button' }]
}

/** Presses the form's own search button, or Enter where it has none. */
export function press(located: Located): void {
  const { button } = located
  const { box, owner } = startOf(located)
  // A new window that no click of the user's opened would be blocked.
  if (owner && /^(_blank|_new|)$/i.test(attributeOf(owner, 'target') ?? ''))
    Reflect.set(HTMLFormElement.prototype, 'target', '_self', owner)
  if (button) click(button)
  else if ((!box || pressKey(box, 'Enter')) && owner) HTMLFormElement.prototype.requestSubmit.call(owner)
}
