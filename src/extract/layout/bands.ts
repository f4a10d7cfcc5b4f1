import type { Box } from '../snapshot.ts'

const BAND = 48
const FEW = 24
const MOST_BANDS = 64

/** Finds the things in a rectangle without looking at all of them. */
export class Bands<Thing extends { box: Box }> {
  private readonly things: Thing[]
  private readonly bands: Map<number, Thing[]> | undefined

  constructor(things: Thing[]) {
    this.things = things
    if (things.length <= FEW) return
    const bands = new Map<number, Thing[]>()
    things.forEach((thing) => {
      const first = Math.floor(thing.box.top / BAND)
      for (let band = first; band * BAND <= thing.box.bottom && band < first + MOST_BANDS; band++) {
        const list = bands.get(band)
        if (list) list.push(thing)
        else bands.set(band, [thing])
      }
    })
    this.bands = bands
  }

  /** Offers each thing in the area to the test, once, until one passes. */
  some({ left, top, right, bottom }: Box, test: (thing: Thing) => boolean): boolean {
    const { bands } = this
    const first = Math.floor(top / BAND)
    const last = bands ? Math.min(Math.floor(bottom / BAND), first + MOST_BANDS) : first
    for (let band = first; band <= last; band++) {
      const things = bands ? bands.get(band) : this.things
      for (let at = 0; things && at < things.length; at++) {
        const thing = things[at] as Thing
        const { box } = thing
        if (box.bottom <= top || box.top >= bottom || box.right <= left || box.left >= right) continue
        // A thing that spans several bands is taken in the first of them.
        if ((band === first || box.top >= band * BAND) && test(thing)) return true
      }
    }
    return false
  }
}
