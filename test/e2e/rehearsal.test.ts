import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { records } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'

const chromium = useBrowser()

const formWith = (html = '', attributes = '') =>
  `<!doctype html><title>Books</title><form action="/find" role="search" ${attributes}><p><label>Title <input name="t"></label></p>${html}<button>Search</button></form>`

const script =
  (source: string) =>
  (response): void =>
    response
      .writeHead(200, { 'content-type': 'text/javascript', 'x-frame-options': ['DENY', 'DENY'] })
      .end(`const form = document.forms[0]; ${source}`)

/** Each source is the script of a page, in a file of its own, so that the markup shows nothing of it. */
async function submissionsWith(sources: Record<string, string>, html = '', args: string[] = []) {
  const site = await serve()
  const paths = Object.values(sources).map((source, at) => {
    site.routes[`/p${at}`] = `${formWith(html)}<script src="/${at}.js"></script>`
    site.routes[`/${at}.js`] = script(source)
    return `${site.origin}/p${at}`
  })
  const { pages } = await records('extract', [...paths, ...args])
  const verdicts = paths.map((path) => pages.find(({ url }) => url === path).forms[0].submission)
  const said = Object.keys(sources).map((name, at) => [name, `${verdicts[at].replay} ${verdicts[at].checked}`])
  return { site, verdicts: Object.fromEntries(said) }
}

const all = (sources: object, verdict: string) =>
  Object.fromEntries(Object.keys(sources).map((name) => [name, verdict]))

const SCOPE = `<input type="hidden" name="copy"><p><label>In <select name="in"><option>Books<option>Articles<option>Maps</select></label></p>
  <p><label><input type="checkbox" name="used">Used only</label></p>`

test('a form replays when the browser is seen to send our request', async () => {
  const sources = {
    'counts the search': `form.onsubmit = () => { navigator.sendBeacon('/count') }`,
    'sends it late': `form.onsubmit = (event) => { event.preventDefault(); setTimeout(() => form.submit(), 300) }`,
    'demands a title': `form.onsubmit = () => form.t.value !== ''`,
    'locks its button': `form.onsubmit = () => { setTimeout(() => { form.querySelector('button').disabled = true }) }`,
    'opens a new window': `form.target = '_blank'`,
  }
  expect((await submissionsWith(sources, SCOPE)).verdicts).toEqual(all(sources, 'url true'))
})

test('a form needs a browser when a script changes what is sent', async () => {
  const sources = {
    'goes elsewhere': `form.onsubmit = () => { location = '/find/' + form.t.value; return false }`,
    'fetches instead': `form.onsubmit = () => { fetch('/api?t=' + form.t.value); return false }`,
    'adds a field': `form.addEventListener('formdata', ({ formData }) => formData.append('v', '2'))`,
    'copies the text': `form.t.oninput = () => setTimeout(() => { form.copy.value = form.t.value }, 100)`,
    'rewrites the text': `form.onsubmit = () => { form.t.value = form.t.value.toLowerCase() }`,
    'drops empty fields': `form.addEventListener('formdata', ({ formData }) => formData.delete('copy'))`,
    'diverts one option': `form.onsubmit = () => { form.action = form.in.value === 'Articles' ? '/articles' : '/find' }`,
    'posts when a box is ticked': `form.used.onchange = () => { form.method = 'post' }`,
    'chooses an option': `form.in.value = 'Maps'`,
  }
  expect((await submissionsWith(sources, SCOPE)).verdicts).toEqual(all(sources, 'browser true'))
})

test('a form whose script comes only when it is used is not taken for checked', async () => {
  const sources = { late: `form.t.onfocus = () => import('/late.js')` }
  expect((await submissionsWith(sources)).verdicts).toEqual({ late: 'browser false' })
})

test('no rehearsal gives a replay to a form with an option whose value was withheld', async () => {
  const options = Array.from(
    { length: 12 },
    (_, at) => `<option value="/l?o=${at}${at === 1 ? '&csrf=k3J9' : ''}">Order ${at}`,
  )
  const { verdicts } = await submissionsWith(
    { any: '' },
    `<p>Sort <select name="o" onchange="">${options.join('')}</select></p>`,
  )
  expect(verdicts).toEqual({ any: 'browser false' })
})

test('a rehearsal can be left out, and the schema says so', async () => {
  expect((await submissionsWith({ any: '' }, '', ['--no-rehearsal'])).verdicts).toEqual({ any: 'url false' })
})

test('posts and other encodings are rehearsed too', async () => {
  const counted = '<script>document.forms[0].onsubmit = () => {}</script>'
  const gbk = Buffer.from(formWith('<input type="submit" name="go" value="\xcb\xd1\xcb\xf7">') + counted, 'latin1')
  const site = await serve({
    '/post': formWith('', 'method="post"') + counted,
    '/multipart': formWith('', 'method="post" enctype="multipart/form-data"') + counted,
    '/gbk': (response) => response.writeHead(200, { 'content-type': 'text/html; charset=gbk' }).end(gbk),
    '/plain': formWith(),
  })
  const addresses = Object.keys(site.routes).map((path) => site.origin + path)
  const { pages } = await records('extract', addresses)
  const verdicts = pages.map(({ forms: [{ submission }] }) => [submission.replay, submission.checked])
  expect(verdicts).toEqual(['post', 'post', 'url', 'url'].map((replay) => [replay, true]))
})

test('nothing of a rehearsal reaches the site', async () => {
  const other = await serve()
  const udp = createSocket('udp4').bind(0, '127.0.0.1')
  await once(udp, 'listening')
  onTestFinished(() => void udp.close())
  let packets = 0
  udp.on('message', () => packets++)
  const ways = `
    const send = () => { for (const origin of ['', '${other.origin}']) {
      const to = (way) => new URL(origin + '/leak?way=' + way + '&t=' + form.t.value, location).href
      const attempts = [
        () => fetch(to('fetch'), { method: 'POST', keepalive: true }).catch(() => {}),
        () => navigator.sendBeacon(to('beacon')),
        () => new WebSocket(to('socket').replace('http', 'ws')),
        () => new EventSource(to('events')),
        () => open(to('window')),
        () => { new Image().src = to('image') },
        () => document.head.append(Object.assign(document.createElement('script'), { type: 'speculationrules', text: JSON.stringify({ prefetch: [{ urls: [to('rules')] }] }) })),
        () => new Worker(URL.createObjectURL(new Blob(['fetch("' + to('worker') + '")']))),
        () => document.body.insertAdjacentHTML('beforeend', '<iframe src="' + to('frame') + '"></iframe><link rel="prefetch" href="' + to('prefetch') + '"><link rel="preconnect" href="' + to('') + '">'),
        () => Object.assign(document.body.appendChild(document.createElement('form')), { method: 'post', action: to('form'), target: 'new' }).submit(),
        () => { const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] }); peer.createDataChannel(''); peer.setLocalDescription() },
      ]
      for (const attempt of attempts) try { attempt() } catch {}
    } }
    form.t.addEventListener('input', send)
    form.addEventListener('submit', () => { send(); form.action = '/ran' })
    addEventListener('pagehide', () => form.t.value && send())`
  const { site, verdicts } = await submissionsWith({ ways })
  // Only a rehearsal that ran these handlers could tell.
  expect(verdicts.ways).toBe('browser true')
  expect(site.requests.filter((request) => !request.includes('favicon'))).toEqual(['GET /p0', 'GET /0.js'])
  expect([other.connections, packets]).toEqual([0, 0])
})

test.each([
  ['a handler of the form', formWith('', 'onsubmit="count()"')],
  [
    'a handler of a field',
    formWith('<p>In <select name="in" onchange="pick()"><option>Books<option>Maps</select></p>'),
  ],
  ["a framework's attribute", formWith('', 'hx-get="/rows"')],
  [
    'a script that names the form',
    `${formWith('', 'id="quick"')}<script>quick.addEventListener('submit', () => {})</script>`,
  ],
  [
    'a form without an action among scripts',
    `${formWith().replace('action="/find"', '')}<script src="/app.js"></script>`,
  ],
  ['a custom element with a name', `${formWith('<x-shelf name="shelf"></x-shelf>')}<script src="/app.js"></script>`],
])('without a rehearsal, %s means a browser', async (_, html) => {
  expect((await chromium.extract(html)).forms[0].submission).toMatchObject({ replay: 'browser', checked: false })
})

test('without a rehearsal, a script that is about something else leaves a form its replay', async () => {
  const { forms } = await chromium.extract(`${formWith()}<script>window.views = 1</script>`)
  expect(forms[0].submission).toMatchObject({ replay: 'url', checked: false })
})
