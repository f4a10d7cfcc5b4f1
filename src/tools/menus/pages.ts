import type { FilterExample } from '../filters/examples.ts'
import { currentPages, worthOf } from '../train/corpus.ts'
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
    ...(await currentPages()).map((page) => ({ ...page, conditions: page.answer.custom ?? [], weight: worthOf(page) })),
    ...made.map((page) => ({ ...page, set: 'made', site: null, weight: 0.3 })),
  ]
}
