import { withoutAsides } from '../../language/asides.ts'
import { fullStemsOf, termKey } from '../../language/term-key.ts'
import { hasHan, words } from '../../language/words.ts'
import { generalConcept, shipped } from '../shipped.ts'

const MOST_WORDS = 6
const LONGEST_LABEL = 120
const RUNS = /[\u3400-\u9fff]+|[^\u3400-\u9fff\d]+/g

let fillers: { keys: Set<string>; chinese: string[] } | undefined

function listFillers() {
  const { marks } = shipped()
  const searchWords = generalConcept('keyword')?.weakTerms ?? []
  const all = [...(marks['@filler'] ?? []), ...(marks['@either'] ?? []), ...searchWords]
  const chinese = all.filter((filler) => hasHan(filler) && filler.length > 1).sort((a, b) => b.length - a.length)
  return { keys: new Set(all.map(termKey)), chinese }
}

/** 请输入书名 gives 书名. */
function trimChinese(run: string, openings: string[]): string {
  const opening = openings.find((filler) => run.startsWith(filler) && run.length > filler.length + 1)
  return opening ? trimChinese(run.slice(opening.length), openings) : run
}

function wordsOf(label: string): { all: string[]; kept: string[] } {
  fillers ??= listFillers()
  const { keys, chinese } = fillers
  const all = words(withoutAsides(label.slice(0, LONGEST_LABEL)))
    .flatMap((word) => word.match(RUNS) ?? [])
    .map((run) => (hasHan(run) ? trimChinese(fullStemsOf(run).join(''), chinese) : run))
  const isFiller = (word: string, at: number) =>
    keys.has(termKey(word)) || keys.has(termKey(`${word} ${all[at + 1] ?? ''}`))
  return { all: all.slice(0, MOST_WORDS), kept: all.filter((word, at) => !isFiller(word, at)).slice(0, MOST_WORDS) }
}

/** A label cut to the words that name something: "Please select your main ingredient(s)" gives main, ingredient. */
export const namingWords = (label: string): string[] => wordsOf(label).kept

/** The same, but a label such as "Search", which names nothing, stays whole. */
export function keyWords(label: string): string[] {
  const { all, kept } = wordsOf(label)
  return kept.length ? kept : all
}
