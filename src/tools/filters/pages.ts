import { corpusPages } from '../train/corpus.ts'
import type { Lesson } from './lessons.ts'

export async function allLessons(): Promise<Lesson[]> {
  return (await corpusPages('today')).map((page) => ({ ...page, conditions: page.answer.custom ?? [], weight: 1 }))
}
