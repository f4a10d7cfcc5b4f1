import type { Text } from '../layout/scene.ts'
import type { LabelCandidate } from './candidates.ts'
import type { LabelTarget } from './target.ts'

type Trait = string | number | undefined

const placeOf = ({ side, name }: LabelCandidate): Trait => side ?? name?.source
const lookOf = ({ text }: LabelCandidate): Trait => text?.look

type Counts = Map<Trait, number>

const count = (counts: Counts, trait: Trait): Counts => counts.set(trait, (counts.get(trait) ?? 0) + 1)

/** The share of the targets that chose a trait, without the choices that are in question. */
function share(
  counts: Counts,
  traitOf: typeof placeOf,
  candidate: LabelCandidate,
  own?: LabelCandidate,
  rival?: LabelCandidate,
): number {
  const trait = traitOf(candidate)
  const inQuestion = Number(!!own && traitOf(own) === trait) + Number(!!rival && traitOf(rival) === trait)
  return ((counts.get(trait) ?? 0) - inQuestion) / (counts.get('all') ?? 1)
}

/** The labels of one form tend to stand on one side and to look alike. So do its option texts, among themselves. */
export class Agreement {
  private readonly choice: Map<LabelTarget, LabelCandidate>
  private readonly claims = new Map<Text | undefined, LabelCandidate>()
  private readonly ofOptions = new Map<Trait, number>()
  private readonly ofCaptions = new Map<Trait, number>()

  constructor(choice: Map<LabelTarget, LabelCandidate>) {
    this.choice = choice
    choice.forEach((candidate) => {
      const counts = this.countsFor(candidate)
      if (candidate.text) this.claims.set(candidate.text, candidate)
      count(counts, 'all')
      count(counts, placeOf(candidate))
      count(counts, lookOf(candidate))
    })
  }

  private countsFor({ target }: LabelCandidate): Counts {
    return target.shape === 'option' ? this.ofOptions : this.ofCaptions
  }

  addTo(candidate: LabelCandidate): void {
    const { target, text, name, sum } = candidate
    if (!name && !text) return
    const counts = this.countsFor(candidate)
    const own = this.choice.get(target)
    // A text that went to another target is no example for taking it away.
    const claim = this.claims.get(text)
    const rival = claim && claim !== own && this.countsFor(claim) === counts ? claim : undefined
    const place = !name
      ? 'agrees-in-side'
      : name.kind === 'first-option'
        ? 'agrees-by-first-option'
        : 'agrees-in-source'
    sum.add(place, share(counts, placeOf, candidate, own, rival))
    if (text) sum.add('agrees-in-style', share(counts, lookOf, candidate, own, rival))
  }
}
