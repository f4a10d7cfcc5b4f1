import { groupBy } from '../../domains/group-by.ts'
import { CLASSIFIERS, type Verdict } from './cross-validate.ts'

type Classifier = (typeof CLASSIFIERS)[number]

const ratio = (part: number, whole: number) => (whole ? part / whole : 0)
const row = (cells: (string | number)[]) =>
  `| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join(' | ')} |`
const table = (head: string[], rows: (string | number)[][]) =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n')
const inSet = (verdicts: Verdict[], set: string) => verdicts.filter(({ example }) => example.set === set)
const domainsOf = (verdicts: Verdict[]) => [...new Set(verdicts.map(({ example }) => example.domain))]

function scores(
  verdicts: Verdict[],
  classifier: Classifier,
  domain: string | null,
): [precision: number, recall: number, f1: number] {
  const said = verdicts.filter(({ domains }) => domains[classifier] === domain)
  const right = said.filter(({ example }) => example.domain === domain).length
  const gold = verdicts.filter(({ example }) => example.domain === domain).length
  return [ratio(right, said.length), ratio(right, gold), ratio(2 * right, said.length + gold)]
}

export function perDomainTable(verdicts: Verdict[]): string {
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

/** F1 over pairs of attributes from different forms of one domain. Clusters of different folds are joined by their keys. */
export function matchingF1(verdicts: Verdict[]): number {
  const items = verdicts.flatMap(({ example, clusters }) =>
    example.concepts.flatMap((concept, at) =>
      concept ? { example, concept, cluster: clusters[at], pool: example.domain } : [],
    ),
  )
  let [right, said, gold] = [0, 0, 0]
  for (const pool of groupBy(items, (item) => item.pool).values()) {
    for (const a of pool) {
      for (const b of pool.filter((other) => other.example !== a.example)) {
        const joined = a.cluster !== undefined && a.cluster === b.cluster
        said += Number(joined)
        gold += Number(a.concept === b.concept)
        right += Number(joined && a.concept === b.concept)
      }
    }
  }
  return ratio(2 * right, said + gold)
}

export function summaryTable(verdicts: Verdict[]): string {
  const [tel8, forms, kinds] = [inSet(verdicts, 'tel8'), inSet(verdicts, 'forms'), inSet(verdicts, 'kinds')]
  const rows = CLASSIFIERS.map((classifier) => {
    const accuracy = (among: Verdict[]) =>
      ratio(among.filter(({ example, domains }) => domains[classifier] === example.domain).length, among.length)
    const f1s = domainsOf(tel8).map((domain) => scores(tel8, classifier, domain)[2])
    return [
      classifier,
      ratio(
        f1s.reduce((sum, f1) => sum + f1, 0),
        f1s.length,
      ),
      accuracy(forms),
      accuracy(kinds),
    ]
  })
  const head = [
    'Classifier',
    `TEL-8 macro F1 (${tel8.length})`,
    `forms accuracy (${forms.length})`,
    `kinds accuracy (${kinds.length})`,
  ]
  return `${table(head, rows)}\n\nMatching F1: TEL-8 ${matchingF1(tel8).toFixed(3)}, forms ${matchingF1(forms.filter(({ example }) => example.domain)).toFixed(3)}`
}
