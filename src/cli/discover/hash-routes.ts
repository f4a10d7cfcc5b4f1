import { createHash } from 'node:crypto'
import { withoutFragment } from './links.ts'

const TRIES = 3

/** Tells `#/` anchors from the routes of a single-page application, by whether they show anything else. */
export class HashRoutes {
  readonly #documents = new Map<string, { views: Set<string>; visits: number }>()

  note(url: string, text: string): void {
    const seen = this.#documents.get(withoutFragment(url)) ?? { views: new Set(), visits: 0 }
    // A clock or a counter makes no other view.
    seen.views.add(createHash('sha256').update(text.replace(/\d+/g, '')).digest('base64'))
    seen.visits++
    this.#documents.set(withoutFragment(url), seen)
  }

  isAnchor(url: string): boolean {
    const seen = this.#documents.get(withoutFragment(url))
    return seen !== undefined && seen.visits >= TRIES && seen.views.size === 1
  }
}
