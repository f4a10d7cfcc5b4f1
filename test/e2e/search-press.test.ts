import { describe, expect, test } from 'vitest'
import { serve } from '../support/loopback.ts'
import { useSearchRuns } from '../support/search-runs.ts'

const runs = useSearchRuns()
const VALUES = { Title: ['Emma'] }

const form = (buttons: string) => `<!doctype html><title>Find books</title><form action="/find" role=search>
  <p><label>Title <input name=t type=search></label></p><p><label>Author <input name=a></label></p>${buttons}</form>`
const SEARCH = '<button name=op value=find>Search</button>'
const ALERT = '<button formaction=/alerts formmethod=post>Create search alert</button>'
const BULK =
  '<p><select name=do><option value="">Bulk actions<option value=bin>Delete</select> <button name=apply>Apply</button></p>'
const onTyping = (code: string) => `<script>document.forms[0].t.oninput = () => { ${code} }</script>`

/** Returns what stopped it, if anything did. */
async function run(site) {
  const { tab, outcome } = await runs.search(site, VALUES)
  if (outcome === 'searched') await tab.waitForURL(/find/)
  await tab.close()
  return outcome === 'searched' ? undefined : outcome[0].code
}

describe('the extension', () => {
  async function search(saved: string, today = saved) {
    const server = await serve({ '/': form(saved), '/find': 'Results', '/alerts': 'Saved' })
    const site = await runs.save(server.origin)
    server.routes['/'] = form(today)
    const stop = await run(site)
    return { stop, sent: server.requests.filter((request) => /find|alerts/.test(request)) }
  }

  test.each([
    ['after a button that creates an alert', ALERT + SEARCH, 'op=find'],
    [
      'with an icon before its word',
      '<button name=op value=find><i class=material-icons>tune</i> Find</button>',
      'op=find',
    ],
    ['that is not drawn, by Enter', '<button name=op value=find hidden></button>', 'op=find'],
    ['with the bulk menu at rest', BULK + SEARCH, 'do=&op=find'],
  ])('presses the search button %s', async (_, buttons, query) => {
    expect(await search(buttons)).toEqual({ stop: undefined, sent: [`GET /find?t=Emma&a=&${query}`] })
  })

  test.each([
    ['the button now saves', SEARCH, SEARCH.replace('Search', 'Save this search')],
    ['typing makes the button save', SEARCH, SEARCH + onTyping("document.forms[0].op.textContent = '保存搜索'")],
    ['Enter would now create an alert', '', ALERT],
    ['the page sets its bulk menu', BULK + SEARCH, BULK + SEARCH + onTyping("document.forms[0].do.value = 'bin'")],
  ])('stops when %s', async (_, saved, today) => {
    expect(await search(saved, today)).toEqual({
      stop: 'unsafe',
      sent: [],
    })
  })
})
