// Times planning, requests and exports on small and large inputs: npx tsx test/bench/query.ts
import { buildRequest } from '../../src/query/build-request.ts'
import { exportSource } from '../../src/query/export/export-source.ts'
import { planSites } from '../../src/query/plan/plan-sites.ts'
import { box, field, select, site, unifiedOver } from '../support/made-forms.ts'

const numbered = (count: number, stem: string) => Array.from({ length: count }, (_, at) => `${stem} ${at}`)

function report(name: string, run: () => unknown) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now()
    run()
    return performance.now() - start
  })
  console.log(name.padEnd(40), `${times.sort((a, b) => a - b)[2].toFixed(1)} ms`)
}

const shop = site([
  field('Title', 'text', [box('t')]),
  field('Price', 'money', [select('p', ['Any', 'Under $10', '$10 - $25', 'Over $25'])], { unit: 'USD' }),
  field('Subject', 'enum', [select('s', ['Any', ...numbered(50, 'Subject')])]),
])
const one = unifiedOver(shop, [
  { key: 'title', members: [0] },
  { key: 'price', type: 'money', unit: 'USD', members: [1] },
  { key: 'subject', type: 'enum', members: [2] },
])
const values = { title: { values: ['Emma'] }, price: { max: '9' }, subject: { values: ['Not offered'] } }

for (const count of [10, 100, 1000]) {
  const sites = Array.from({ length: count }, () => structuredClone(shop))
  const attributes = one.attributes.map((it) => ({
    ...it,
    members: sites.map((_, at) => ({ ...it.members[0], site: at })),
  }))
  report(`plan at a keystroke, ${count} sites`, () => planSites({ ...one, sites, attributes }, values))
}
for (const count of [20, 200, 2000]) {
  const labels = numbered(count, 'Field')
  const form = site(labels.map((label) => field(label, 'text', [box(label)])))
  report(`request, ${count} fields, all set`, () =>
    buildRequest(
      form,
      labels.map((label) => `${label}=x`),
    ),
  )
  for (const format of ['tool', 'curl', 'playwright'] as const)
    report(`${format}, ${count} fields`, () => exportSource(format, form))
}
for (const count of [10_000, 100_000]) {
  const form = site([field('Town', 'enum', [select('town', numbered(count, 'Town'))])])
  report(`request, ${count} options`, () => buildRequest(form, [`Town=town ${count - 1}`]))
}
