// The built package's functions, in a process that has loaded it.
import { manyBookPages } from '../support/sketched-pages.ts'
import { inBrowser } from './in-browser.ts'
import { checkFields, ORDINARY_FIELDS, pageOf } from './inputs.ts'
import { atBothSizes, cell, counted, duration, median, repeated, timed, timeEach } from './measure.ts'

const RUNS = 3

export async function api() {
  const { buildRequest, buildRequests, exportSource, extract, loadLexicon, siteOf, unify } = await import('formlens')

  const ofOneForm = await inBrowser((onFreshPage) =>
    atBothSizes('Node API', [ORDINARY_FIELDS, 2000], async (fields) => {
      const input = counted(fields, 'fields')
      const url = 'https://site.test/'
      const times = await repeated(RUNS, () =>
        onFreshPage(pageOf(fields), (page) => timed(() => extract(page, { url }))),
      )
      const schema = await onFreshPage(pageOf(fields), (page) => extract(page, { url }))
      checkFields(schema, fields)
      return {
        '`extract`': cell(duration(median(times)), input),
        ...(await timeEach(RUNS, input, {
          '`buildRequest`': () => buildRequest(schema, { Title: 'Emma' }),
          '`exportSource`, all three': () =>
            ['tool', 'curl', 'playwright'].map((format) => exportSource(format, siteOf(schema))),
        })),
      }
    }),
  )

  const options = { domain: 'books', lexicon: await loadLexicon() }
  const ofManySites = await atBothSizes('Node API', [300, 3000], (sites) => {
    const pages = manyBookPages(sites)
    const unified = unify(pages, options)
    return timeEach(RUNS, counted(sites, 'sites'), {
      '`unify`': () => unify(pages, options),
      '`buildRequests`': () => buildRequests(unified, { Author: 'Austen', Format: 'Paperback' }),
    })
  })
  return [...ofOneForm, ...ofManySites]
}
