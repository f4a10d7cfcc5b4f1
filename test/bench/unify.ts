// Times unify, buildOntology and recognise on small and large inputs: npx tsx test/bench/unify.ts
import { buildOntology } from '../../src/domains/build/build-ontology.ts'
import { recognise } from '../../src/domains/recognise.ts'
import { loadLexicon } from '../../src/language/lexicon.ts'
import { unify } from '../../src/unify/unify.ts'
import { manyBookPages, sketchedPage } from '../support/sketched-pages.ts'

async function time<Result>(name: string, run: () => Result): Promise<Result> {
  const [start, cpuStart] = [performance.now(), process.cpuUsage()]
  const result = await run()
  const { user, system } = process.cpuUsage(cpuStart)
  console.log(`${name}: ${(performance.now() - start).toFixed(0)} ms (CPU ${((user + system) / 1000).toFixed(0)} ms)`)
  return result
}

const lexicon = await time('load WordNet', loadLexicon)
const options = { domain: 'books', lexicon }
const first = manyBookPages(100)
await time('unify 100 sites, cold', () => unify(first, options))
for (const count of [100, 1000]) {
  const pages = manyBookPages(count)
  await time(`unify ${count} sites`, () => unify(pages, options))
  await time(`ontology of ${count} sites`, () => buildOntology(pages, options))
}

const numbered = (count: number, text: string) => Array.from({ length: count }, (_, n) => `${text} ${n}`)
for (const [name, fields] of [
  ['200 attributes', numbered(200, 'Field of study')],
  ['2000 attributes', numbered(2000, 'Field of study')],
  ['100000 options', [`Subject=${numbered(100_000, 'Subject')}`]],
] as const) {
  const page = sketchedPage('large', [...fields])
  await time(`recognise ${name}`, () => recognise(page.forms[0], page))
  await time(`unify two sites of ${name}`, () => unify([page, { ...page, url: 'https://twin.test/' }], options))
}
