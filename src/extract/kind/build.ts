import { isBox, isChoice, isList, isTextBox } from '../control-types.ts'
import type { Sample } from './sample.ts'

const few = (count: number): number => (count < 4 ? count : count < 7 ? 4 : 7)

/** What a form is made of and where it stands: all that is left to go by in a language whose words we lack. */
export function buildOf({ scene, fields, buttons, hidden, texts }: Sample): string[] {
  const { owner, page } = scene
  const traits = new Set<string>()
  const choiceNames = new Set<string | null>()
  let [boxes, passwords, lists, areas] = [0, 0, 0, 0]
  for (const { control } of fields) {
    const { type } = control
    traits.add(`type ${type}`)
    if (type === 'password') passwords++
    else if (type === 'textarea') areas++
    else if (isBox(type)) boxes++
    else if (isList(type)) lists++
    else if (isChoice(type)) choiceNames.add(control.name)
    if (control.required) traits.add('required')
    if (control.readonly) traits.add('readonly')
    if (control.popup) traits.add('popup')
    if (control.datePattern) traits.add('date pattern')
    if (isTextBox(type) && control.placeholder.includes('@')) traits.add('at sign')
    if (control.name === null) traits.add('nameless')
  }
  const method = owner ? owner.method : 'formless'
  const sum = `${Math.min(boxes, 3)}${Math.min(passwords, 2)}${Math.min(areas, 1)}`
  const outline = `${sum}${Math.min(lists, 2)}${Math.min(choiceNames.size, 2)}`
  traits
    .add(method)
    .add(`boxes ${few(boxes)}`)
    .add(`passwords ${few(passwords)}`)
    .add(`lists ${few(lists)}`)
    .add(`choices ${few(choiceNames.size)}`)
    .add(`buttons ${Math.min(buttons.length, 3)}`)
    .add(`texts ${few(texts.length)}`)
    .add(`typed ${sum}`)
    .add(`outline ${outline}`)
    .add(`${method} ${sum}`)
  if (owner?.role === 'search') traits.add('role search')
  if (owner?.enctype === 'multipart/form-data') traits.add('multipart')
  if (hidden.some(({ token }) => token)) traits.add('token')
  if (texts.some(({ source }) => source.text.includes('*'))) traits.add('asterisk')
  if (texts.some(({ source }) => source.text.length > 60)) traits.add('prose')
  for (const { control } of buttons) traits.add(control.caption ? `button ${control.type}` : 'icon button')
  const [first] = fields
  if (first) {
    const landmark = page.landmarkOf(first.node)
    if (landmark >= 0) traits.add(`in ${page.node(landmark).role || page.node(landmark).tag}`)
    if (fields.every(({ box }) => box.top < first.box.bottom)) traits.add('one row')
  }
  return [...traits]
}
