import type { ResultPage } from '../../schema/results.ts'
import { recordLines } from '../output/record-table.ts'
import { counted, shortAddress } from '../output/wording.ts'
import { printable } from '../terminal.ts'

function summaryOf({ records, total, next, error }: ResultPage): string {
  if (error) return `error: ${error}`
  if (!records.length)
    return total === 0 ? 'The page says that there are no results.' : 'No list of results on this page.'
  const count = `${counted(records.length, 'record')}${total === null || total === records.length ? '' : ` of ${total}`}`
  return next ? `${count}. Next: ${next.url ?? `press ${next.selector}`}` : count
}

/** A page of results for people. */
export function resultTable(page: ResultPage): string {
  const names = [...new Set(page.records.flatMap(({ fields }) => Object.keys(fields)))]
  const body = [printable(summaryOf(page)), ...recordLines(page.records, names)]
  return [printable(shortAddress(page.url)), ...body.map((line) => `  ${line}`)].join('\n')
}
