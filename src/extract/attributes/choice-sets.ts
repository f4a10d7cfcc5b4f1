import { isChoice } from '../../schema/control-types.ts'
import { gapX, gapY } from '../geometry.ts'
import type { Label } from '../labels/target.ts'
import { type Field, type Scene, type Text, textsBetween } from '../layout/scene.ts'

type OwnLabels = Map<Field, Label>

const FAR = 90

/** `f[]`, `f[3]`, `f_3` and `f3` are one list. */
const listName = ({ control }: Field): string => control.name?.replace(/\[\w*\]$|[_$-]?\d+$/, '') ?? ''

const groupNodeOf = ({ node }: Field, { page }: Scene): number =>
  page.nearest(node, ({ tag, role }) => tag === 'fieldset' || role === 'radiogroup' || role === 'group')

/** A text that no option owns starts something new, unless it is a count or a remark on the option before. */
function isCaption(text: Text, before: Field, next: Field, scene: Scene): boolean {
  const { phrase, source } = text
  if (source.unseen || !/\D/.test(phrase.key) || phrase.is('aside') || source.names.length > 0) return false
  const own = scene.page.around(before.node, text.order)
  return own === scene.page.around(before.node, next.order) && !/^[(（]/.test(source.text)
}

function follows(before: Field, next: Field, labels: OwnLabels, scene: Scene): boolean {
  if (before.control.type !== next.control.type || next.control.type === 'switch') return false
  if (scene.page.fieldsFrom(before.order, next.order) > 2) return false
  const named = before.control.name !== null && before.control.name === next.control.name
  if (groupNodeOf(before, scene) !== groupNodeOf(next, scene) && !(named && next.control.type === 'radio')) return false
  const owned = [labels.get(before)?.text, labels.get(next)?.text]
  const captioned = textsBetween(scene, before.order, next.order).some(
    (text) => !owned.includes(text) && isCaption(text, before, next, scene),
  )
  if (captioned) return false
  return named || gapY(before.box, next.box) < FAR || gapX(before.box, next.box) > 0
}

const asksYesOrNo = (label: Label | undefined): boolean =>
  label !== undefined &&
  label.phrase.length > 1 &&
  (label.phrase.startsWith('yesNo') || label.phrase.endsWith('yesNo') || /[?？]$/.test(label.phrase.text))

/** Checkboxes list values of one thing, unless they read as separate questions. */
function listsValues(run: Field[], labels: OwnLabels, scene: Scene): boolean {
  const lead = run[0] as Field
  if (run.every(({ control }) => control.name !== null && control.name === lead.control.name)) return true
  const questions = run.filter((field) => asksYesOrNo(labels.get(field))).length
  if (questions * 2 >= run.length) return false
  if (run.every((field) => listName(field) === listName(lead))) return true
  const before = scene.textAt.get(lead.order - 1)
  const captioned = before !== undefined && before !== labels.get(lead)?.text && before.source.tag !== 'link'
  return captioned || (questions === 0 && run.every((field) => (labels.get(field)?.phrase.length ?? 0) <= 2))
}

/** Checkboxes of one name are a list of their own, even with no caption to set them off from their neighbours. */
function splitByName(run: Field[]): Field[][] {
  const stretches: Field[][] = []
  for (const field of run) {
    const stretch = stretches.at(-1)
    if (stretch && listName(stretch[0] as Field) === listName(field)) stretch.push(field)
    else stretches.push([field])
  }
  const lists = stretches.filter((stretch) => stretch.length > 1)
  return lists.length > 1 && stretches.length * 2 <= run.length ? stretches : [run]
}

/** A yes/no question with a name of its own is no value of the list that it follows. */
function splitOffQuestions(run: Field[], labels: OwnLabels): Field[][] {
  const [first, second] = run
  if (!first?.control.name || listName(first) !== (second && listName(second))) return [run]
  const end = run.findLastIndex((field) => listName(field) === listName(first)) + 1
  const rest = run.slice(end)
  return rest.some(
    (field) => asksYesOrNo(labels.get(field)) || (field.node !== first.node && run[end - 1]?.node === first.node),
  )
    ? [run.slice(0, end), rest]
    : [run]
}

/** The radio sets and checkbox lists of a scene. A checkbox that stands on its own is a set of one. */
export function choiceSets(scene: Scene, labels: OwnLabels): Field[][] {
  const radios = new Map<string, Field[]>()
  const runs: Field[][] = []
  for (const field of scene.fields) {
    const { type, name, owner } = field.control
    if (!isChoice(type)) continue
    const key = type === 'radio' && name ? `${owner} ${name}` : undefined
    const set = key === undefined ? undefined : radios.get(key)
    const run = runs.at(-1)
    if (set) set.push(field)
    else if (key !== undefined) radios.set(key, [field])
    else if (run && follows(run.at(-1) as Field, field, labels, scene)) run.push(field)
    else runs.push([field])
  }
  const lists = runs.flatMap((run) => {
    if (run[0]?.control.type === 'radio') return [run]
    return splitByName(run)
      .flatMap((list) => splitOffQuestions(list, labels))
      .flatMap((list) => (listsValues(list, labels, scene) ? [list] : list.map((field) => [field])))
  })
  return [...joinLoneRadios([...radios.values()], labels, scene), ...lists]
}

/** Radios that a script keeps exclusive may each have a name of their own. */
function joinLoneRadios(sets: Field[][], labels: OwnLabels, scene: Scene): Field[][] {
  const result: Field[][] = []
  let open: Field[] | undefined
  for (const set of sets) {
    const lone = set.length === 1 ? set[0] : undefined
    if (lone && open && follows(open.at(-1) as Field, lone, labels, scene)) open.push(lone)
    else {
      result.push(set)
      open = lone && set
    }
  }
  return result
}
