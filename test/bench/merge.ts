// Merging the rows of ten sites, with and without identifiers.
import { merge } from '../../src/merge/merge.ts'
import { answersOf, row } from '../support/result-rows.ts'
import { atBothSizes, counted, numbered, timeEach } from './measure.ts'

const SITES = 10

/** Every site offers every thing, so that all their pairs are compared. */
const shops = (rows: number, fieldsOf: (thing: number, site: number) => Record<string, string>) =>
  answersOf(
    numbered(SITES, (site) =>
      numbered(rows / SITES, (thing) =>
        row(`A history of thing ${thing}`, 5 + site, fieldsOf(thing, site), {
          url: `https://shop${site}.test/${thing}`,
        }),
      ),
    ),
  )

function merging(answers: ReturnType<typeof shops>, things: number) {
  return () => {
    const found = new Set(merge(answers, 'books').records.map(({ item }) => item)).size
    if (found !== things) throw new Error(`${found} things were found of ${things}`)
  }
}

export const mergeRows = () =>
  atBothSizes('Node API', [1000, 10_000], (rows) =>
    timeEach(3, counted(rows, 'rows'), {
      'Merge by identifier': merging(
        shops(rows, (thing) => ({ DOI: `10.1000/${thing}` })),
        rows / SITES,
      ),
      'Merge by title and fields': merging(
        shops(rows, (thing, site) =>
          site % 2
            ? { Author: `Ann Lee${thing}`, Format: 'Hardcover' }
            : { Writer: `Lee${thing}, A.`, Binding: 'Hardback' },
        ),
        rows / SITES,
      ),
    }),
  )
