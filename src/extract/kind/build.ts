import { isBox, isChoice, isList } from '../control-types.ts'
import type { Field } from '../layout/scene.ts'
import type { Sample } from './sample.ts'

/** What a form is made of and where it stands: all that is left to go by in a language whose words we lack. */
export interface Build {
  /** The broad family. The same word weighs differently in each. */
  family: 'password' | 'textarea' | 'one box' | 'boxes' | 'lists' | 'choices'
  /** The numbers of boxes, passwords and textareas. */
  typed: string
  traits: string[]
}

const PROSE = 60
const ADDRESS = /^(https?:|\/)|\.(html?|php|aspx?)\b/
const COUNTED = /\d\)$/
/** The value of a first option that leaves the choice open. */
const OPEN = /^(|0|-1|\*|all|any)$/i
const FIGURE = /^\W*\d/

const few = (count: number): number => (count < 4 ? count : count < 7 ? 4 : 7)

function addTraitsOf({ control }: Field, traits: Set<string>): void {
  traits.add(`type ${control.type}`)
  if (control.required) traits.add('required')
  if (control.readonly) traits.add('readonly')
  if (control.popup) traits.add('popup')
  if (control.datePattern) traits.add('date pattern')
  if (control.placeholder.includes('@')) traits.add('at sign')
  const option = control.options?.[1]
  if (option && OPEN.test(control.options?.[0]?.value ?? '')) traits.add('open option')
  if (option)
    traits.add(
      ADDRESS.test(option.value) ? 'address options' : FIGURE.test(option.text) ? 'figure options' : 'word options',
    )
}

function addSurroundings({ scene: { page }, fields, buttons, texts }: Sample, traits: Set<string>): void {
  for (const { source } of texts) {
    if (source.text.includes('*')) traits.add('asterisk')
    if (source.text.length > PROSE) traits.add('prose')
    else if (COUNTED.test(source.text)) traits.add('counts')
  }
  for (const { control } of buttons) traits.add(control.caption ? `button ${control.type}` : 'icon button')
  const [first] = fields
  if (!first) return
  const landmark = page.landmarkOf(first.node)
  if (landmark >= 0) traits.add(`in ${page.node(landmark).role || page.node(landmark).tag}`)
  if (fields.every(({ box }) => box.top < first.box.bottom)) traits.add('one row')
}

/** The checkboxes of a list of results all say the same, or nothing. */
function hasRowBoxes({ fields, groups }: Sample): boolean {
  if (fields.some(({ control }) => control.type !== 'checkbox')) return false
  const labels = groups.flatMap((group) => group.parts.slice(0, 4).map(({ label = group.label }) => label?.phrase))
  return labels.every((label) => label === labels[0])
}

/** Only a search box is expected to explain itself. */
const isWordless = ({ groups, buttons }: Sample): boolean =>
  groups.every(({ label }) => !label) && buttons.every(({ control }) => !control.caption)

export function buildOf(sample: Sample): Build {
  const traits = new Set<string>()
  const choiceNames = new Set<string | null>()
  let [boxes, passwords, lists, areas] = [0, 0, 0, 0]
  for (const field of sample.fields) {
    const { type, name } = field.control
    if (type === 'password') passwords++
    else if (type === 'textarea') areas++
    else if (isBox(type) || (type === 'combobox' && !field.control.options?.length)) boxes++
    else if (isList(type)) lists++
    else if (isChoice(type)) choiceNames.add(name)
    addTraitsOf(field, traits)
  }
  addSurroundings(sample, traits)
  if (hasRowBoxes(sample)) traits.add('row boxes')
  const typed = `${Math.min(boxes, 3)}${Math.min(passwords, 2)}${Math.min(areas, 1)}`
  traits
    .add(`boxes ${few(boxes)}`)
    .add(`passwords ${few(passwords)}`)
    .add(`lists ${few(lists)}`)
    .add(`choices ${few(choiceNames.size)}`)
    .add(`buttons ${Math.min(sample.buttons.length, 3)}`)
    .add(`typed ${typed}`)
    .add(`outline ${typed}${Math.min(lists, 2)}${Math.min(choiceNames.size, 2)}`)
  const ofBoxes = boxes > 1 ? 'boxes' : boxes ? 'one box' : lists ? 'lists' : 'choices'
  if (ofBoxes === 'lists' && traits.has('address options')) traits.add('menu')
  if (isWordless(sample)) traits.add(`wordless ${ofBoxes}`)
  return { family: passwords ? 'password' : areas ? 'textarea' : ofBoxes, typed, traits: [...traits] }
}
