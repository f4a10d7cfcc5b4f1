import { decide } from '../../extract/kind/decide.ts'
import type { KindModel } from '../../extract/kind/weigh.ts'
import { CODE_ZONES, SEEN_ZONES, type Zone } from '../../extract/kind/wording.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import type { KindExample } from './examples.ts'
import { without } from './variants.ts'

/** An example with a model that saw nothing of its site. */
interface Trial extends KindExample {
  model: KindModel
}

function outcomeOf({ evidence, model, kind }: Trial, blind: readonly Zone[] = []) {
  const verdict = evidence && decide(blind.length > 0 ? without(evidence, blind) : evidence, model)
  return { kind, found: verdict?.kind, confidence: verdict?.confidence ?? 0 }
}

type Outcome = ReturnType<typeof outcomeOf>

const count = (outcomes: Outcome[], test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length
const accuracy = (outcomes: Outcome[]): number => count(outcomes, ({ kind, found }) => kind === found) / outcomes.length

function scoresFor(wanted: string, outcomes: Outcome[]): string {
  const right = count(outcomes, ({ kind, found }) => kind === wanted && found === wanted)
  const said = count(outcomes, ({ found }) => found === wanted)
  const there = count(outcomes, ({ kind }) => kind === wanted)
  const [precision, recall, f1] = [right / said, right / there, (2 * right) / (said + there)].map((n) => n.toFixed(3))
  return `${wanted} F1 ${f1} (precision ${precision}, recall ${recall})`
}

const summary = (outcomes: Outcome[]): string =>
  `${outcomes.length} forms, accuracy ${accuracy(outcomes).toFixed(3)}, ${scoresFor('search', outcomes)}`

export function figuresOf(trials: Trial[]): string[] {
  const outcomes = (source: string, blind?: readonly Zone[]) =>
    trials.filter((trial) => trial.source === source).map((trial) => outcomeOf(trial, blind))
  const kinds = outcomes('kinds')
  const bands = [0, 0.7, 0.9, 0.99].map((least, at, all) => {
    const band = kinds.filter(({ confidence }) => confidence > least && confidence <= (all[at + 1] ?? 1))
    const mean = band.reduce((sum, { confidence }) => sum + confidence, 0) / band.length
    return `  confidence over ${least}: ${band.length} forms, mean ${mean.toFixed(3)}, right ${accuracy(band).toFixed(3)}`
  })
  return [
    `kinds: ${summary(kinds)}`,
    ...KINDS.slice(1).map((kind) => `  ${scoresFor(kind, kinds)}`),
    ...bands,
    `kinds, visible words unknown: ${summary(outcomes('kinds', SEEN_ZONES))}`,
    `kinds, all words unknown: ${summary(outcomes('kinds', [...SEEN_ZONES, ...CODE_ZONES]))}`,
    `forms: found ${accuracy(outcomes('forms')).toFixed(3)}`,
    `forms, visible words unknown: found ${accuracy(outcomes('forms', SEEN_ZONES)).toFixed(3)}`,
    `today, each region: ${scoresFor('search', outcomes('today'))}`,
    `written: ${summary(outcomes('written'))}`,
  ]
}
