import { fillForm } from '../../page/fill/fill-form.ts'
import { matchForm } from '../../page/fill/match-form.ts'
import { readPage } from '../../page/read-page.ts'
import type { Settings } from '../../query/plan/plan.ts'
import { isBox, isChoice } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'

/** What the command calls in its copy of a page. */
export interface Rehearser {
  /** Finds the form. The copy is in UTF-8, so its `encoding` may differ from the live page's. */
  begin(form: Form): { encoding: string; isSetByScript: boolean } | undefined
  /** Whether the page took the values, and its search can be pressed. */
  fill(settings: Settings): Promise<boolean>
  press(): void
}

const read = () => readPage(document)

/** Nobody has touched the copy, so whatever differs from the markup is a script's work. */
function isSetByScript(element: HTMLInputElement): boolean {
  const { type, value, defaultValue, checked, defaultChecked } = element
  if (isChoice(type)) return checked !== defaultChecked
  if (isBox(type)) return value !== defaultValue
  return element.localName === 'select' && value !== (element.cloneNode(true) as HTMLSelectElement).value
}

let form: Form
let elements: HTMLInputElement[] = []
let press: (() => void) | undefined

const formlensRehearser: Rehearser = {
  begin(saved) {
    form = saved
    const reading = read()
    const here = matchForm(saved, reading.schema.forms)
    const enabled = here?.controls.filter(({ disabled }) => !disabled) ?? []
    elements = enabled.map(({ id }) => reading.elementOf(id) as HTMLInputElement)
    // A marker need not fit a box's pattern.
    for (const { form: owner } of elements) if (owner) Element.prototype.setAttribute.call(owner, 'novalidate', '')
    return here && { encoding: here.submission.encoding, isSetByScript: elements.some(isSetByScript) }
  },
  async fill(settings) {
    // A page may have locked its button against a second click.
    for (const element of elements) element.disabled &&= false
    ;({ press } = await fillForm(read, { form, settings, searching: true, patienceMs: 500 }))
    return press !== undefined
  },
  press: () => press?.(),
}

Object.assign(globalThis, { formlensRehearser })
