import type { Phrase } from '../../language/cues/phrase.ts'
import { namesNothing } from '../../language/values/result-count.ts'
import type { Option } from '../../schema/control.ts'
import { isList } from '../../schema/control-types.ts'
import { ownNames } from '../labels/own-names.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import { fieldTarget, type Label, type Pairing, setTarget, type Target } from '../labels/target.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import { choiceSets } from './choice-sets.ts'
import type { Group, Part } from './group.ts'

const OFFERS_READ = 9

function offersOf({ fields, lead, shape }: Target, own: Map<Field, Label>, { page }: Scene): Phrase[] {
  const offers: Phrase[] = []
  const { options } = lead.control
  if (shape !== 'box') {
    for (let at = 0; at < fields.length && at < OFFERS_READ; at++) {
      const label = own.get(fields[at] as Field)
      if (label) offers.push(label.phrase)
    }
  } else if (options) {
    for (let at = 0; at < options.length && at < OFFERS_READ; at++)
      if (!isPromptOption(options, at, page)) offers.push(page.phrase((options[at] as Option).text))
  }
  return offers
}

/** Beside stars or a swatch the only text is a count of results. It stays the option's, so that nothing else takes it. */
function optionLabel(label: Label, target: Target, scene: Scene): Label {
  if (!namesNothing(label.phrase.text)) return label
  const name = ownNames(target, scene).find(({ phrase }) => !namesNothing(phrase.text))
  return name ? { ...name, text: label.text } : label
}

function groupOf(target: Target, label: Label | undefined, own: Map<Field, Label>, scene: Scene): Group {
  const { fields, lead, box, shape } = target
  const list = isList(lead.control.type) || lead.control.options !== undefined
  // Every property stands from the start, so that all groups and all parts have one shape to the engine.
  const parts = fields.map(
    (field): Part => ({ field, duty: 'value', label: shape === 'set' ? own.get(field) : undefined, piece: undefined }),
  )
  return {
    parts,
    label,
    box,
    shape: shape === 'option' ? 'toggle' : shape === 'box' && list ? 'list' : shape,
    offers: offersOf(target, own, scene),
    serves: undefined,
    relations: [],
    wantsCaption: false,
    under: undefined,
  }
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
    pair(targets, scene, taken).forEach((label, target) => {
      if (target.shape !== 'option') return
      own.set(target.lead, optionLabel(label, target, scene))
      if (label.text) taken.add(label.text)
    })
    const textsOf = (fields: Field[]): Text[] =>
      fields.map((field) => own.get(field)?.text).filter((text) => text !== undefined)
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
