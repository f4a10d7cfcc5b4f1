import type { WeightTable } from '../../language/weights.ts'
import { featuresOfPair } from '../../unify/fields/signals.ts'
import { decidingConcept } from '../../unify/fields/variants.ts'
import { Dice } from '../train/dice.ts'
import { fitTable, type TrainingChoice } from '../train/fit.ts'
import type { OfSite } from '../train/folds.ts'
import type { Pool, PooledForm } from './pools.ts'

/** Which attribute of another form an attribute matches, if any. */
export interface MatchExample extends TrainingChoice, OfSite {
  domain: string
}

/** How many other forms each is compared with. Few attributes of a shipped domain are left without a concept. */
const OTHERS = { made: 4, corpus: 2, shipped: 8 }
/** Only the corpus's pages have real control names, and the others bear on few questions. */
const PRIOR = {
  'same name': 1,
  'name in label': 1,
  'same label': 1,
  'other end': -2,
  'one negated': -1,
  'named apart': -2,
}

function ask({ domain, matcher }: Pool, { example, items }: PooledForm, other: PooledForm, dice: Dice): MatchExample[] {
  return items.flatMap((item, at) => {
    const concept = example.concepts[at]
    if (!concept || decidingConcept(item, matcher)) return []
    const rivals = other.items.flatMap((rival, place) => {
      const answer = other.example.concepts[place]
      // Surer pairs would have taken some of them by now.
      const isTaken = answer !== concept && example.concepts.includes(answer ?? '') && dice.oneIn(2)
      const features = answer && !isTaken && featuresOfPair(item, rival, matcher)
      return features ? { features, column: Number(matcher.isShipped), right: answer === concept } : []
    })
    const alone = { features: [], right: !rivals.some(({ right }) => right) }
    return { domain, site: example.site, rivals: [...rivals, alone] }
  })
}

export const questionsOf = (pools: readonly Pool[]): MatchExample[] =>
  pools.flatMap((pool, seed) => {
    const dice = new Dice(seed)
    return pool.readings.flatMap((reading) => {
      const count = OTHERS[pool.matcher.isShipped ? 'shipped' : reading.example.set === 'made' ? 'made' : 'corpus']
      const rest = pool.readings.filter((other) => other !== reading)
      return dice.some(count, rest).flatMap((other) => ask(pool, reading, other, dice))
    })
  })

/** One column for a domain of the user's own, and one for a shipped domain. */
export const fitFields = (questions: MatchExample[]): WeightTable =>
  fitTable(questions, { pull: 3, priors: [PRIOR, PRIOR] })
