// Each command from start to exit, with the browser's launch where it needs one.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { formlens, jsonLines } from '../support/cli.ts'
import { manyBookPages } from '../support/sketched-pages.ts'
import { checkFields, ORDINARY_FIELDS, ordinaryPage, pageOf, scratchFile } from './inputs.ts'
import { atBothSizes, counted, numbered, timeEach } from './measure.ts'

const RUNS = 3

async function run(...args: string[]) {
  const { stdout, stderr, code } = await formlens(args)
  if (code !== 0) throw new Error(`formlens ${args[0]} ended with ${code}: ${stderr}`)
  return stdout
}

async function onOneForm(fields: number) {
  const page = scratchFile('page.html', pageOf(fields).replace('/find', 'https://site.test/find'))
  const extract = () => run('extract', '--format', 'jsonl', page)
  const output = await extract()
  checkFields(JSON.parse(output), fields)
  const schema = scratchFile('schema.json', output)
  return timeEach(RUNS, counted(fields, 'fields'), {
    '`extract`': extract,
    '`request`': () => run('request', schema, 'Title=Emma'),
    '`export playwright`': () => run('export', 'playwright', schema),
  })
}

function onManySites(sites: number) {
  const schemas = scratchFile('schemas.json', JSON.stringify(manyBookPages(sites)))
  return timeEach(RUNS, counted(sites, 'sites'), {
    '`unify`': () => run('unify', '--domain', 'books', schemas),
    '`ontology`': () => run('ontology', '--domain', 'books', schemas),
    '`classify`': () => run('classify', schemas),
  })
}

/** Crawls a site on loopback, each page of which has a form of its own. */
async function onSiteOf(pages: number) {
  const links = numbered(pages - 1, (at) => `<a href="/shelf-${at}">Shelf ${at}</a>`).join('')
  const server = createServer(({ url }, response) => {
    response.writeHead(url === '/robots.txt' ? 404 : 200, { 'content-type': 'text/html' })
    response.end(ordinaryPage(`${url}-find`) + links)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const start = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  return timeEach(1, counted(pages, 'pages'), {
    '`discover --delay 0`': async () => {
      const found = jsonLines(await run('discover', '--format', 'jsonl', '--delay', '0', start)).length
      if (found !== pages) throw new Error(`${found} of ${pages} forms were found`)
    },
  }).finally(() => server.close())
}

export const commands = async () => [
  ...(await atBothSizes('Command', [ORDINARY_FIELDS, 2000], onOneForm)),
  ...(await atBothSizes('Command', [100, 1000], onManySites)),
  ...(await atBothSizes('Command', [3, 30], onSiteOf)),
]
