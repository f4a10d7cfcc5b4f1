import { readdirSync, readFileSync } from 'node:fs'
import { CORPUS, corpusPages } from '../train/corpus.ts'
import { siteOf } from '../train/folds.ts'
import { captured } from '../train/snapshots.ts'
import { drawnPage } from './drawn-pages.ts'
import type { CustomCondition, FilterExample } from './examples.ts'

/** One condition a line: the page, `?` if it is optional, its caption, and some of its values. */
function labelledConditions(): Map<string, CustomCondition[]> {
  const lines = readFileSync('src/tools/filters/conditions.tsv', 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line))
  const conditions = new Map<string, CustomCondition[]>()
  for (const [page = '', label = '', ...values] of lines.map((line) => line.split('\t'))) {
    const caption = label.replace(/^\?/, '')
    conditions.set(page, [
      ...(conditions.get(page) ?? []),
      { label: caption ? [caption] : [], values, optional: caption !== label },
    ])
  }
  return conditions
}

const DRAWN = 160

/** These are in `today` too. */
const REPEATED = /^(app-(?!wordpress-search)|ins-|zh-lianjia|ban-(archbold|dchsystem|excelahealth|tax-gov))/

function resultPages() {
  const ids = readdirSync(`${CORPUS}/results`).flatMap((name) => /^(.*)\.html$/.exec(name)?.[1] ?? [])
  const pages = ids
    .sort()
    .filter((id) => !REPEATED.test(id))
    .map((id) => ({ id, set: 'results', site: siteOf(id), html: readFileSync(`${CORPUS}/results/${id}.html`) }))
  return captured('results', pages)
}

export async function allLessons(): Promise<FilterExample[]> {
  const labelled = labelledConditions()
  const drawn = Array.from({ length: DRAWN }, (_, seed) => drawnPage(seed))
  const others = [...(await resultPages()), ...(await corpusPages('forms'))]
  return [
    ...(await corpusPages('today')).map((page) => ({ ...page, conditions: page.answer.custom ?? [], weight: 1 })),
    ...others.map((page) => ({ ...page, conditions: labelled.get(`${page.set}/${page.id}`) ?? [], weight: 0.7 })),
    ...(await captured('lists', drawn)).map((page) => ({ ...page, set: 'drawn', site: null, weight: 0.25 })),
  ]
}
