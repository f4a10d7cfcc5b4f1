import type { Phrase } from '../../language/cues/phrase.ts'
import { isList } from '../control-types.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import { fieldTarget, type Label, type Pairing, setTarget, type Target } from '../labels/target.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import { choiceSets } from './choice-sets.ts'
import type { Group, Part } from './group.ts'

const OFFERS_READ = 9

function offersOf({ control }: Field, { page }: Scene): Phrase[] {
  const options = control.options?.slice(0, OFFERS_READ) ?? []
  return options.filter((_, at) => !isPromptOption(options, at, page)).map(({ text }) => page.phrase(text))
}

function groupOf(target: Target, label: Label | undefined, own: Map<Field, Label>, scene: Scene): Group {
  const { fields, lead, box, shape } = target
  const parts = fields.map(
    (field): Part => ({ field, duty: 'value', label: shape === 'set' ? own.get(field) : undefined }),
  )
  if (shape === 'box') {
    const list = isList(lead.control.type) || lead.control.options !== undefined
    return { parts, label, box, shape: list ? 'list' : 'box', offers: offersOf(lead, scene), relations: [] }
  }
  const offers = fields.slice(0, OFFERS_READ).flatMap((field) => own.get(field)?.phrase ?? [])
  return { parts, label, box, shape: shape === 'set' ? 'set' : 'toggle', offers, relations: [] }
}

/**
 * Labels the fields in two rounds. The first settles the option texts, which shows what the radio sets and checkbox
 * lists are. In the second those compete for captions with the boxes and lists.
 */
export function labelFields(scene: Scene, pair: Pairing): Group[] {
  const targets = scene.fields.map(fieldTarget)
  const own = new Map<Field, Label>()
  const taken = new Set<Text>()
  let captioned = targets
  if (targets.some(({ shape }) => shape === 'option')) {
    pair(targets, scene, taken).forEach((label, { shape, lead }) => {
      if (shape !== 'option') return
      own.set(lead, label)
      if (label.text) taken.add(label.text)
    })
    const textsOf = (fields: Field[]): Text[] => fields.flatMap((field) => own.get(field)?.text ?? [])
    const sets = choiceSets(scene, own).map((fields) =>
      fields.length > 1 ? setTarget(fields, textsOf(fields), scene) : fieldTarget(fields[0] as Field),
    )
    captioned = targets
      .filter(({ shape }) => shape === 'box')
      .concat(sets)
      .sort((a, b) => a.lead.order - b.lead.order)
  }
  const labels = pair(
    captioned.filter(({ shape }) => shape !== 'option'),
    scene,
    taken,
  )
  return captioned.map((target) =>
    groupOf(target, target.shape === 'option' ? own.get(target.lead) : labels.get(target), own, scene),
  )
}
