import { type Atom, atomsOf } from '../../extract/attributes/atoms.ts'
import { groupsOf } from '../../extract/attributes/combine.ts'
import { firstField, isAttribute } from '../../extract/attributes/group.ts'
import { type GroupCandidate, Proposer } from '../../extract/attributes/propose.ts'
import { withFilters } from '../../extract/filters/with-filters.ts'
import { pairingOf } from '../../extract/labels/methods.ts'
import { attributeNameOf } from '../../extract/labels/wording.ts'
import { type Field, sceneOf } from '../../extract/layout/scene.ts'
import type { Models } from '../../extract/models.ts'
import { findRegions } from '../../extract/regions/find-regions.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import type { Features } from '../../extract/weights.ts'
import { plain } from '../labels/choices.ts'
import type { Rival, TrainingChoice } from '../train/fit.ts'
import type { MadeAnswers } from './made-forms.ts'

/** The atoms of one true attribute, and the candidates that read them rightly. It has none where the answer is unknown. */
interface Truth {
  start: number
  end: number
  right: GroupCandidate[]
}

const MOST_WAYS = 4

function truthsOf(
  atoms: Atom[],
  chart: GroupCandidate[][],
  answerOf: (atom: Atom) => ReturnType<MadeAnswers['get']>,
): Truth[] {
  const answers = atoms.map(answerOf)
  const truths: Truth[] = []
  for (let start = 0, end = 1; start < atoms.length; start = end++) {
    const of = answers[start]?.of
    while (of && answers[end]?.of === of) end++
    const isWhole = of && answers.filter((answer) => answer?.of === of).length === end - start
    const spanning = (isWhole && chart[start]?.filter((candidate) => candidate.end === end)) || []
    const right = spanning.filter(
      ({ duties }) => duties.length === 1 || duties.every((duty, at) => duty === (answers[start + at]?.duty ?? duty)),
    )
    // Where no duty is known, loose pieces are right only for want of a better template.
    const telling = right.filter(({ template }) => template !== 'pieces')
    const isCode = answers[start]?.duty && !right.some(({ template }) => template === 'date' || template === 'name')
    truths.push({ start, end, right: telling.length > 0 && !isCode ? telling : right })
  }
  return truths
}

function featuresOf(partition: GroupCandidate[]): Features {
  const sums = new Map<string, number>()
  for (const { evidence } of partition)
    for (const { features } of evidence)
      for (const [name, value] of features) sums.set(name, (sums.get(name) ?? 0) + value)
  return [...sums]
}

/**
 * A wrong candidate cuts into one or more true attributes. Each such stretch is one choice: its true partition against
 * the wrong candidates, each with what it leaves over on both sides, as one group or as single atoms.
 */
function partitionChoices(chart: GroupCandidate[][], truths: Truth[]): TrainingChoice[] {
  const truthAt = truths.flatMap(({ start, end }, at) => new Array<number>(end - start).fill(at))
  const fillings = (start: number, end: number): GroupCandidate[][] => [
    [],
    ...(chart[start] ?? [])
      .filter((it) => it.end === end && end - start > 1)
      .slice(0, MOST_WAYS)
      .map((it) => [it]),
  ]
  const stretches = new Map<string, Rival[]>()
  for (const candidate of chart.flat()) {
    const [first = 0, last = 0] = [truthAt[candidate.start], truthAt[candidate.end - 1]]
    const cut = truths.slice(first, last + 1)
    if (cut.some(({ right }) => right.length === 0 || right.includes(candidate))) continue
    let rivals = stretches.get(`${first} ${last}`)
    if (!rivals) {
      const ways = cut.reduce<GroupCandidate[][]>(
        (all, { right }) => all.flatMap((way) => right.map((it) => [...way, it])).slice(0, 2 * MOST_WAYS),
        [[]],
      )
      rivals = ways.map((way) => ({ features: featuresOf(way), right: true }))
      stretches.set(`${first} ${last}`, rivals)
    }
    for (const before of fillings(cut[0]?.start ?? 0, candidate.start))
      for (const after of fillings(candidate.end, cut.at(-1)?.end ?? 0))
        rivals.push({ features: featuresOf([...before, candidate, ...after]), right: false })
  }
  return [...stretches.values()].map((rivals) => ({ rivals }))
}

/** What a page teaches: how its controls are grouped, and which caption each true group has. */
export function choicesIn(snapshot: Snapshot, answers: MadeAnswers, models: Models): TrainingChoice[] {
  const { page } = withFilters(snapshot, models)
  const pair = pairingOf('joint', models.labels)
  const answerFor = ({ control }: Field) =>
    answers.get(control.index) ?? answers.get(snapshot.controls[control.carrier ?? -1]?.index)
  return findRegions(page).flatMap((region) => {
    const scene = sceneOf(region, page)
    if (scene.fields.filter(answerFor).length < 2) return []
    const atoms = atomsOf(scene, pair).filter(isAttribute)
    const chart = new Proposer(atoms, scene, {}).candidates()
    const truths = truthsOf(atoms, chart, (atom) => answerFor(firstField(atom)))
    const partition = truths.flatMap(
      ({ start, end, right }) => right[0] ?? chart.slice(start, end).flatMap((all) => all.slice(0, 1)),
    )
    const captionChoices = groupsOf(partition, atoms, scene, pair, {}).joined.map(
      ({ group, captions }): TrainingChoice => {
        const accepted = answerFor(firstField(group))?.of.map(plain) ?? []
        const rivals = captions.map(({ label, evidence }) => ({
          features: evidence.features,
          right: accepted.includes(plain(attributeNameOf(label))),
        }))
        return {
          rivals: [...rivals, { features: [], right: !rivals.some(({ right }) => right) }],
          weight: accepted.length === 0 || rivals.some(({ right }) => right) ? 1 : 0.2,
        }
      },
    )
    return [...partitionChoices(chart, truths), ...captionChoices]
  })
}
