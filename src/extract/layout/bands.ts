import type { Rect } from '../geometry.ts'

/** A band is 32 pixels high. */
const BAND_BITS = 5
const FEW = 24
const MOST_BANDS = 96

/** Finds the things in a rectangle without looking at all of them. */
export class Bands<Thing extends { rect: Rect }> {
  private readonly things: Thing[]
  private readonly bands: Map<number, Thing[]> | undefined

  constructor(things: Thing[]) {
    this.things = things
    if (things.length <= FEW) return
    const bands = new Map<number, Thing[]>()
    things.forEach((thing) => {
      const first = thing.rect.top >> BAND_BITS
      for (let band = first; band <= thing.rect.bottom >> BAND_BITS && band < first + MOST_BANDS; band++) {
        const list = bands.get(band)
        if (list) list.push(thing)
        else bands.set(band, [thing])
      }
    })
    this.bands = bands
  }

  /** Offers each thing in the area to the test, once, until one passes. The test is given `subject` too. */
  some<Subject>(
    { left, top, right, bottom }: Rect,
    test: (thing: Thing, subject: Subject) => boolean,
    subject: Subject,
  ): boolean {
    const { bands } = this
    const first = top >> BAND_BITS
    const last = bands ? Math.min(bottom >> BAND_BITS, first + MOST_BANDS) : first
    for (let band = first; band <= last; band++) {
      const things = bands ? bands.get(band) : this.things
      for (let at = 0; things && at < things.length; at++) {
        const thing = things[at] as Thing
        const { rect } = thing
        if (rect.bottom <= top || rect.top >= bottom || rect.right <= left || rect.left >= right) continue
        // A thing that spans several bands is taken in the first of them.
        if ((band === first || rect.top >> BAND_BITS === band) && test(thing, subject)) return true
      }
    }
    return false
  }

  within(area: Rect): Thing[] {
    const things: Thing[] = []
    this.some(area, collect, things)
    return things
  }
}

function collect<Thing>(thing: Thing, things: Thing[]): boolean {
  things.push(thing)
  return false
}
