import type { FilterExample } from '../filters/examples.ts'
import { corpusPages } from '../train/corpus.ts'
import { captured } from '../train/snapshots.ts'
import { madePage } from './made-pages.ts'

const MADE = 72

/** Only the answers of `today` list the menus, so the other sets would teach that a menu is none. */
export async function menuLessons(): Promise<FilterExample[]> {
  const made = await captured(
    'menus',
    Array.from({ length: MADE }, (_, seed) => madePage(seed)),
  )
  return [
    ...(await corpusPages('today')).map((page) => ({ ...page, conditions: page.answer.custom ?? [], weight: 1 })),
    ...made.map((page) => ({ ...page, set: 'made', site: null, weight: 0.3 })),
  ]
}
