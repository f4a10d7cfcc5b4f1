import { namesNothing } from '../../language/values/result-count.ts'
import { CURRENCY_SIGNS } from '../../language/values/signs.ts'
import { isChoice, isList } from '../../schema/control-types.ts'
import { buttonOver, ownNames } from '../labels/own-names.ts'
import { isPromptOption } from '../labels/prompt-option.ts'
import { fieldTarget, type Label, type LabelTarget, type Pairing, setTarget } from '../labels/target.ts'
import { type Field, type Scene, type Text, textsBetween } from '../layout/scene.ts'
import { type Group, isDash, OFFERS_READ } from './group.ts'
import { pieceOf } from './pieces.ts'

const OPENS_WITH_FIGURE = new RegExp(`^[${CURRENCY_SIGNS}]?\\d`)

/** Controls that no grouping parts: a field, the radios of one name, or a row of checkboxes of one name. */
export interface Atom extends Group {
  /** The radios or checkboxes that stand with it, and the text over them all. */
  run?: { fields: Field[]; caption: Label | undefined }
}

/** Beside stars or a swatch the only text is a count of results. It stays the option's, so that nothing else takes it. */
function optionLabel(label: Label, target: LabelTarget, scene: Scene): Label {
  if (!namesNothing(label.phrase.text)) return label
  const name = ownNames(target, scene).find(({ phrase }) => !namesNothing(phrase.text))
  return name ? { ...name, text: label.text } : label
}

/** Options that read alike are told apart by the figure after each, which is then no count: Size 8, Size 9. */
function completeAlike(own: Map<Field, Label>, { fields, textAt, page }: Scene): void {
  const labels = fields.map((field) => own.get(field))
  labels.forEach((label, at) => {
    if (!label?.text || (labels[at - 1]?.phrase !== label.phrase && labels[at + 1]?.phrase !== label.phrase)) return
    const figure = textAt.get(label.text.order + 1)?.source.text ?? ''
    if (!OPENS_WITH_FIGURE.test(figure) || namesNothing(label.phrase.text)) return
    own.set(fields[at] as Field, { ...label, phrase: page.phrase(`${label.phrase.text} ${figure}`) })
  })
}

/** Whether a text that no option owns, or a button over the second, stands between two, outside the element of the first. */
function isInterrupted(before: Field, next: Field, taken: ReadonlySet<Text>, scene: Scene): boolean {
  const { page } = scene
  const button = page.phrase(buttonOver(next, scene) ?? '')
  if (
    button.key &&
    !button.has('aside') &&
    page.around(next.node, next.order - 1) !== page.around(next.node, before.order)
  )
    return true
  return textsBetween(scene, before.order, next.order).some((text) => {
    const { phrase, source } = text
    if (taken.has(text) || source.unseen || source.names.length > 0) return false
    if (!/\D/.test(phrase.key) || phrase.is('aside') || /^[(（]/.test(source.text)) return false
    return page.around(before.node, text.order) === page.around(before.node, next.order)
  })
}

/** What ties a radio to its rivals, or a checkbox to its list: its name, or else the radio group around it. */
function setKeyOf({ control: { type, name, owner }, node }: Field, { page }: Scene): string {
  const group = name || type !== 'radio' ? -1 : page.nearest(node, ({ role }) => role === 'radiogroup')
  return name ? `${owner} ${name}` : group < 0 ? '' : `${group}`
}

/** The radios of each name, and the unbroken runs of other like choices. */
function runsOf(scene: Scene, taken: ReadonlySet<Text>): Field[][] {
  const choices = scene.fields.filter(({ control }) => isChoice(control.type))
  const radios = new Map<string, Field[]>()
  const sets = choices.map((field) => {
    const { type, value } = field.control
    const key = type === 'radio' ? setKeyOf(field, scene) : ''
    const known = radios.get(key) ?? []
    // A page that copies one facet to make the next repeats its name and its values.
    const last = known.at(-1)
    const startsAgain = last && known[0]?.control.value === value && isInterrupted(last, field, taken, scene)
    const set = startsAgain ? [] : known
    if (key) radios.set(key, set)
    set.push(field)
    return set
  })
  const runs: Field[][] = []
  let open: Field[] = []
  choices.forEach((field, at) => {
    const set = sets[at] as Field[]
    const before = open.at(-1)
    const follows =
      before?.control.type === field.control.type && scene.page.fieldsFrom(before.order, field.order) === 2
    if (set.length > 1) set[0] === field && runs.push(set)
    else if (follows && !isInterrupted(before, field, taken, scene)) open.push(field)
    else {
      open = [field]
      runs.push(open)
    }
  })
  return runs
}

/** A lone "Yes" needs its question. */
const namesItself = (label: Label | undefined): boolean => label !== undefined && !label.phrase.is('answer')

function choiceAtoms(fields: Field[], caption: Label | undefined, own: Map<Field, Label>, scene: Scene): Atom[] {
  const stretches: Field[][] = []
  for (const field of fields) {
    const stretch = stretches.at(-1)
    const key = setKeyOf(field, scene)
    if (key && stretch && setKeyOf(stretch[0] as Field, scene) === key) stretch.push(field)
    else stretches.push([field])
  }
  const run = { fields, caption }
  return stretches.map((stretch) => {
    const several = stretch.length > 1
    const labels = stretch.flatMap((field) => own.get(field) ?? [])
    return {
      parts: stretch.map((field) => ({ field, duty: 'value', label: several ? own.get(field) : undefined })),
      label: several
        ? stretch[0] === fields[0]
          ? caption
          : undefined
        : fields[1]
          ? labels[0]
          : (caption ?? labels[0]),
      rect: setTarget(stretch, textsOf(labels), scene).rect,
      shape: several ? 'set' : 'toggle',
      offers: labels.slice(0, OFFERS_READ).map(({ phrase }) => phrase),
      relations: [],
      grouping: several
        ? { template: 'set', evidence: [stretch[0]?.control.name ? 'same-name' : 'own-fieldset'] }
        : undefined,
      run,
    }
  })
}

function boxAtom(field: Field, label: Label | undefined, scene: Scene): Atom {
  const { page } = scene
  const { type, options } = field.control
  const offers = (options ?? [])
    .slice(0, OFFERS_READ)
    .flatMap(({ text }, at) => (isPromptOption(options ?? [], at, page) ? [] : page.phrase(text)))
  const shape = isList(type) || options ? 'list' : 'box'
  const atom: Atom = { parts: [{ field, duty: 'value' }], label, rect: field.rect, shape, offers, relations: [] }
  atom.parts = [{ field, duty: 'value', piece: pieceOf(atom, scene) }]
  return atom
}

export const textsOf = (labels: (Label | undefined)[]): Text[] => labels.flatMap((label) => label?.text ?? [])

/**
 * Labels the fields in two rounds. The first settles the option texts. In the second the runs of options, and the
 * switches that have no text, compete for captions with the boxes and lists.
 */
export function atomsOf(scene: Scene, pair: Pairing): Atom[] {
  const targets = scene.fields.filter((field) => !isDash(field)).map(fieldTarget)
  const boxes = targets.filter(({ shape }) => shape === 'box')
  const own = new Map<Field, Label>()
  if (boxes.length < targets.length) {
    pair(targets, scene, new Set()).forEach((label, target) => {
      if (target.shape === 'option') own.set(target.lead, optionLabel(label, target, scene))
    })
    completeAlike(own, scene)
  }
  const taken = new Set(textsOf([...own.values()]))
  const runs = runsOf(scene, taken).map((run) => setTarget(run, textsOf(run.map((field) => own.get(field))), scene))
  const captioned = boxes.concat(runs.filter(({ fields, lead }) => fields.length > 1 || !namesItself(own.get(lead))))
  const labels = pair(
    captioned.sort((a, b) => a.lead.order - b.lead.order),
    scene,
    taken,
  )
  return boxes
    .map((target) => boxAtom(target.lead, labels.get(target), scene))
    .concat(runs.flatMap((run) => choiceAtoms(run.fields, labels.get(run), own, scene)))
    .sort(bySourceOrder)
}

export const bySourceOrder = (a: Group, b: Group): number =>
  (a.parts[0]?.field.order ?? 0) - (b.parts[0]?.field.order ?? 0)
