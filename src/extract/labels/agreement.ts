import type { Candidate } from './candidates.ts'
import type { Target } from './target.ts'

type Trait = string | number | undefined

const placeOf = ({ side, name }: Candidate): Trait => side ?? name?.source
const lookOf = ({ text }: Candidate): Trait => text?.look

type Counts = Map<Trait, number>

const count = (counts: Counts, trait: Trait): Counts => counts.set(trait, (counts.get(trait) ?? 0) + 1)

/** The share of the targets that chose a trait, without the one in question, which chose `own`. */
const share = (counts: Counts, trait: Trait, own: Trait): number =>
  ((counts.get(trait) ?? 0) - (own === trait ? 1 : 0)) / (counts.get('all') ?? 1)

/** The labels of one form tend to stand on one side and to look alike. So do its option texts, among themselves. */
export class Agreement {
  private readonly choice: Map<Target, Candidate>
  private readonly ofOptions = new Map<Trait, number>()
  private readonly ofCaptions = new Map<Trait, number>()

  constructor(choice: Map<Target, Candidate>) {
    this.choice = choice
    choice.forEach((candidate) => {
      const counts = this.countsFor(candidate)
      count(counts, 'all')
      count(counts, placeOf(candidate))
      count(counts, lookOf(candidate))
    })
  }

  private countsFor({ target }: Candidate): Counts {
    return target.shape === 'option' ? this.ofOptions : this.ofCaptions
  }

  addTo(candidate: Candidate): void {
    const { target, text, name, tally } = candidate
    if (!name && !text) return
    const counts = this.countsFor(candidate)
    const own = this.choice.get(target)
    tally.add(name ? 'agrees-in-source' : 'agrees-in-side', share(counts, placeOf(candidate), own && placeOf(own)))
    if (text) tally.add('agrees-in-style', share(counts, lookOf(candidate), own && lookOf(own)))
  }
}
