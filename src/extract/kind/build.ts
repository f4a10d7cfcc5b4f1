import { isBox, isChoice, isList } from '../../schema/control-types.ts'
import type { Field } from '../layout/scene.ts'
import type { Sample } from './sample.ts'

/** What a form is made of and where it stands: all that is left to go by in a language whose words we lack. */
export interface Build {
  /** The broad family. The same word weighs differently in each. */
  family: 'password' | 'textarea' | 'one box' | 'boxes' | 'lists' | 'choices'
  /** A trait may stand several times. */
  traits: string[]
}

const PROSE = 60
const ADDRESS = /^(https?:|\/)|\.(html?|php|aspx?)\b/
const COUNTED = /\d\)$/
/** The value of a first option that leaves the choice open. */
const OPEN = /^(|0|-1|\*|all|any)$/i
const FIGURE = /^\W*\d/

const few = (count: number): number => (count < 4 ? count : count < 7 ? 4 : 7)

function addTraitsOf({ control }: Field, traits: string[]): void {
  traits.push(`type ${control.type}`)
  if (control.required) traits.push('required')
  if (control.readonly) traits.push('readonly')
  if (control.popup) traits.push('popup')
  if (control.datePattern) traits.push('date pattern')
  if (control.placeholder.includes('@')) traits.push('at sign')
  const option = control.options?.[1]
  if (option && OPEN.test(control.options?.[0]?.value ?? '')) traits.push('open option')
  if (option)
    traits.push(
      ADDRESS.test(option.value) ? 'address options' : FIGURE.test(option.text) ? 'figure options' : 'word options',
    )
}

function addSurroundings({ scene: { page }, fields, buttons, texts }: Sample, traits: string[]): void {
  texts.forEach(({ source }) => {
    if (source.text.includes('*')) traits.push('asterisk')
    if (source.text.length > PROSE) traits.push('prose')
    else if (COUNTED.test(source.text)) traits.push('counts')
  })
  for (const { control } of buttons) traits.push(control.caption ? `button ${control.type}` : 'icon button')
  const first = fields[0]
  if (!first) return
  const landmark = page.landmarkOf(first.node)
  if (landmark >= 0) traits.push(`in ${page.node(landmark).role || page.node(landmark).tag}`)
  if (fields.every(({ rect }) => rect.top < first.rect.bottom)) traits.push('one row')
}

/** The checkboxes of a list of results all say the same, or nothing. */
function hasRowBoxes({ fields, groups }: Sample): boolean {
  if (fields.some(({ control }) => control.type !== 'checkbox')) return false
  const labels = groups.flatMap((group) => group.parts.slice(0, 4).map(({ label = group.label }) => label?.phrase))
  return labels.every((label) => label === labels[0])
}

/** Several that say the same offer no choice. */
export const repeatsOneBox = (sample: Sample): boolean =>
  sample.fields.length > 2 && sample.groups[0]?.parts[0]?.label !== undefined && hasRowBoxes(sample)

/** Only a search box is expected to explain itself. */
const isWordless = ({ groups, buttons }: Sample): boolean =>
  groups.every(({ label }) => !label) && buttons.every(({ control }) => !control.caption)

export function buildOf(sample: Sample): Build {
  const traits: string[] = []
  const choiceNames: (string | null)[] = []
  let boxes = 0
  let passwords = 0
  let lists = 0
  let areas = 0
  for (const field of sample.fields) {
    const { type, name, options } = field.control
    if (type === 'password') passwords++
    else if (type === 'textarea') areas++
    else if (isBox(type) || (type === 'combobox' && !options?.length)) boxes++
    else if (isList(type)) lists++
    else if (isChoice(type) && !choiceNames.includes(name)) choiceNames.push(name)
    addTraitsOf(field, traits)
  }
  addSurroundings(sample, traits)
  if (hasRowBoxes(sample)) traits.push('row boxes')
  const typed = `${Math.min(boxes, 3)}${Math.min(passwords, 2)}${Math.min(areas, 1)}`
  traits.push(
    `boxes ${few(boxes)}`,
    `passwords ${few(passwords)}`,
    `lists ${few(lists)}`,
    `choices ${few(choiceNames.length)}`,
    `buttons ${Math.min(sample.buttons.length, 3)}`,
    `typed ${typed}`,
    `outline ${typed}${Math.min(lists, 2)}${Math.min(choiceNames.length, 2)}`,
  )
  const ofBoxes = boxes > 1 ? 'boxes' : boxes ? 'one box' : lists ? 'lists' : 'choices'
  if (ofBoxes === 'lists' && traits.includes('address options')) traits.push('menu')
  if (isWordless(sample)) traits.push(`wordless ${ofBoxes}`)
  return { family: passwords ? 'password' : areas ? 'textarea' : ofBoxes, traits }
}
