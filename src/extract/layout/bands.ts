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
    this.bands = new Map()
    for (const thing of things) {
      const first = Math.floor(thing.box.top / BAND)
      for (let band = first; band * BAND <= thing.box.bottom && band < first + MOST_BANDS; band++) {
        const list = this.bands.get(band)
        if (list) list.push(thing)
        else this.bands.set(band, [thing])
      }
    }
  }

  within(left: number, top: number, right: number, bottom: number): Thing[] {
    const found: Thing[] = []
    const first = Math.floor(top / BAND)
    const last = this.bands ? Math.min(Math.floor(bottom / BAND), first + MOST_BANDS) : first
    for (let band = first; band <= last; band++) {
      for (const thing of (this.bands ? this.bands.get(band) : this.things) ?? []) {
        const { box } = thing
        // A thing that spans several bands is taken in the first of them.
        if (band > first && box.top < band * BAND) continue
        if (box.right > left && box.left < right && box.bottom > top && box.top < bottom) found.push(thing)
      }
    }
    return found
  }
}
