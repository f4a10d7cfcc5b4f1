// Prints the cross-validated figures of the three classifiers and of matching. docs/domains.md has the options.
import { parseArgs } from 'node:util'
import { loadLexicon } from '../../language/lexicon.ts'
import { matchingScores } from '../matching/cross-validate.ts'
import { MODELS } from '../train/models.ts'
import { CLASSIFIERS, crossValidate } from './cross-validate.ts'
import { domainScores, perDomainTable, table } from './figures.ts'
import { hownetFigures } from './hownet-figures.ts'
import { domainsStage } from './stage.ts'

const { values: options } = parseArgs({
  options: { errors: { type: 'boolean' }, min: { type: 'string', multiple: true, default: [] } },
})
const figures = new Map<string, number | undefined>()
const section = (title: string, ...parts: string[]) => console.log([`## ${title}`, ...parts, ''].join('\n\n'))

/** A floor is for the last column. */
function figureTable(columns: readonly string[], rows: [string, number[]][]): string {
  for (const [name, scores] of rows) figures.set(name, scores.at(-1))
  return table(
    ['Figure', ...columns],
    rows.map((row) => row.flat()),
  )
}

section('Word similarity against people', await hownetFigures())

const [examples, lexicon] = [await domainsStage.examples(MODELS), await loadLexicon()]
const verdicts = crossValidate(examples, lexicon)
section('Domains', perDomainTable(verdicts), figureTable(CLASSIFIERS, domainScores(verdicts)))
for (const { example, domains } of options.errors ? verdicts : [])
  if (example.set !== 'written' && domains.combined !== example.domain)
    console.log(`${example.set} ${example.id}: ${domains.combined}, not ${example.domain}`)
section('Matching', figureTable(['Precision', 'Recall', 'F1'], await matchingScores(examples, lexicon)))

for (const [name = '', floor] of options.min.map((option) => option.split('='))) {
  const figure = figures.get(name)
  if (figure !== undefined && figure >= Number(floor)) continue
  console.error(
    figure === undefined ? `There is no figure "${name}".` : `${name} is ${figure.toFixed(3)}, under ${floor}.`,
  )
  process.exitCode = 1
}
