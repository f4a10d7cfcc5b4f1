import { CLASSIFIERS, type ClassifiedExample } from './cross-validate.ts'

type Classifier = (typeof CLASSIFIERS)[number]

const ratio = (part: number, whole: number) => (whole ? part / whole : 0)
const row = (cells: (string | number)[]) =>
  `| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join(' | ')} |`
export const table = (head: string[], rows: (string | number)[][]) =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n')
const inSet = (verdicts: ClassifiedExample[], set: string) => verdicts.filter(({ example }) => example.set === set)
const domainsOf = (verdicts: ClassifiedExample[]) => [...new Set(verdicts.map(({ example }) => example.domain))]

function scores(
  verdicts: ClassifiedExample[],
  classifier: Classifier,
  domain: string | null,
): [precision: number, recall: number, f1: number] {
  const said = verdicts.filter(({ domains }) => domains[classifier] === domain)
  const right = said.filter(({ example }) => example.domain === domain).length
  const gold = verdicts.filter(({ example }) => example.domain === domain).length
  return [ratio(right, said.length), ratio(right, gold), ratio(2 * right, said.length + gold)]
}

export function perDomainTable(verdicts: ClassifiedExample[]): string {
  const rows = domainsOf(verdicts)
    .sort()
    .map((domain) => [
      domain ?? 'none',
      String(verdicts.filter(({ example }) => example.domain === domain).length),
      ...CLASSIFIERS.map((classifier) =>
        scores(verdicts, classifier, domain)
          .map((score) => score.toFixed(2))
          .join(' / '),
      ),
    ])
  return table(['Domain', 'Forms', ...CLASSIFIERS.map((classifier) => `${classifier} P / R / F1`)], rows)
}

/** Macro F1 for TEL-8, whose forms all have a domain, and accuracy for the others. */
function figureOf(verdicts: ClassifiedExample[], set: string, classifier: Classifier): number {
  const own = inSet(verdicts, set)
  const parts =
    set === 'tel8'
      ? domainsOf(own).map((domain) => scores(own, classifier, domain)[2])
      : own.map(({ example, domains }) => Number(domains[classifier] === example.domain))
  return parts.reduce((sum, part) => sum + part, 0) / parts.length
}

/** For each set, a figure for each classifier. */
export const domainScores = (verdicts: ClassifiedExample[]): [string, number[]][] =>
  ['tel8', 'forms', 'today', 'kinds', 'made'].map((set) => [
    `${set}.domain`,
    CLASSIFIERS.map((classifier) => figureOf(verdicts, set, classifier)),
  ])
