import type { Candidate } from './candidates.ts'
import type { Tally } from './tally.ts'
import type { Target } from './target.ts'

type Trait = string | number | undefined

const placeOf = ({ side, name }: Candidate): Trait => side ?? name?.source
const lookOf = ({ text }: Candidate): Trait => text?.look

/** The labels of one form tend to stand on one side and to look alike. So do its option texts, among themselves. */
export class Agreement {
  private readonly choice: Map<Target, Candidate>
  private readonly ofOptions = new Map<Trait, number>()
  private readonly ofCaptions = new Map<Trait, number>()

  constructor(choice: Map<Target, Candidate>) {
    this.choice = choice
    choice.forEach((candidate) => {
      const counts = this.countsFor(candidate)
      const count = (trait: Trait) => counts.set(trait, (counts.get(trait) ?? 0) + 1)
      count('all')
      count(placeOf(candidate))
      count(lookOf(candidate))
    })
  }

  private countsFor({ target }: Candidate): Map<Trait, number> {
    return target.shape === 'option' ? this.ofOptions : this.ofCaptions
  }

  /** The share of the other targets that chose the same. */
  private share(candidate: Candidate, traitOf: (candidate: Candidate) => Trait): number {
    const counts = this.countsFor(candidate)
    const own = this.choice.get(candidate.target)
    const trait = traitOf(candidate)
    return ((counts.get(trait) ?? 0) - Number(own !== undefined && traitOf(own) === trait)) / (counts.get('all') ?? 1)
  }

  addTo(tally: Tally, candidate: Candidate): void {
    if (candidate.name) tally.add('agrees-in-source', this.share(candidate, placeOf))
    if (!candidate.text) return
    tally.add('agrees-in-side', this.share(candidate, placeOf))
    tally.add('agrees-in-style', this.share(candidate, lookOf))
  }
}
