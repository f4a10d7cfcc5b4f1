import { expect, test } from 'vitest'
import { fetchRobots } from '../../src/cli/discover/robots-file.ts'
import { RobotsRules } from '../../src/cli/discover/robots-rules.ts'
import { redirectTo, serve } from '../support/loopback.ts'

const allows = (text, path) => new RobotsRules(text, 'Formlens').allows(`https://site.test${path}`)

test.for([
  ['Disallow: /*f[', '/s?f[0]=a', '/s?f=a'],
  ['Disallow: /*f[', '/s?f%5b0%5d=a', '/s'],
  ['Disallow: /*f%5B', '/s?f[0]=a', '/s'],
  ['Disallow: /%7Ejoe', '/~joe/a', '/joe'],
  ['Disallow: /~joe', '/%7ejoe', '/~Joe'],
  ['Disallow: /书𠮷', '/%E4%B9%A6%F0%A0%AE%B7', '/%E4%B9%A6'],
  ['Disallow: /a?u=https://b', '/a?u=https%3A%2F%2Fb', '/a?u=b'],
  ['Disallow: /a?u=https%3A%2F%2Fb', '/a?u=https://b', '/a?u=b'],
  ['Disallow: /a/b', '/a/b', '/a%2Fb'],
  ['Disallow: /a-%2A', '/a-*', '/a-b'],
  ['Disallow: /a-%24', '/a-$', '/a-'],
  ['Disallow: /a$b', '/a$b', '/a'],
  ['Disallow: /*.php$', '/a.php/b.php', '/a.php?b'],
  ['Disallow: /a$', '/a#b', '/a/a'],
  ['Disallow: /a*a$', '/aa', '/a'],
  ['Disallow: /*?', '/a?', '/a#?'],
  ['Disallow: /', '/a', '/robots.txt'],
  ['Allow: /a\nDisallow: /a/b', '/a/b', '/a/c'],
  ['Disallow: /\nDisallow: /%61\nAllow: /a', '/b', '/a'],
  ['Disallow:\n dISALLOW\t: /a # /b', '/a', '/b'],
])('%j forbids %s, but not %s', ([rules, forbidden, allowed]) => {
  expect([forbidden, allowed].map((path) => allows(`User-agent: *\n${rules}`, path))).toEqual([false, true])
})

test.for([
  'User-agent: Formlens\nSitemap: /map.xml\nUser-agent: other\nDisallow: /a',
  'User-agent: Formlens\nCrawl-delay: 1\n\nUser-agent: other\nDisallow: /a',
  'User-agent: formlens\nDisallow: /c\nUser-agent: *\nDisallow: /b\nUser-agent: FORMLENS/2.0\nDisallow: /a',
  'User-agent: *\nDisallow: /c\nUser-agent: Form\nUser-agent: Formlens-news\nDisallow: /b\nUser-agent: *\nDisallow: /a',
  'User-agent: *\nDisallow: /a\nUser-agent: other\nDisallow: /b',
  'Disallow: /b\rUser-agent: *\r\nDisallow: /a\r',
])('the groups of %j forbid /a alone', (text) => {
  expect(['/a', '/b'].map((path) => allows(text, path))).toEqual([false, true])
})

test('an empty group of its own frees the crawler from the general one', () => {
  expect(allows('User-agent: *\nDisallow: /\nUser-agent: Formlens', '/a')).toBe(true)
  expect(allows('User-agent: Formlens\nDisallow:\nUser-agent: *\nDisallow: /', '/a')).toBe(true)
})

const rulesFrom = async (routes) => fetchRobots((await serve(routes)).origin)
const CLOSED = '\ufeffUser-agent: *\nDisallow: /'

test('five redirects are followed, to another host too, and a loop is a missing file', async () => {
  const other = await serve({ '/rules': CLOSED })
  const hops = Object.fromEntries([1, 2, 3].map((hop) => [`/${hop}`, redirectTo(`/${hop + 1}`)]))
  const moved = await rulesFrom({ '/robots.txt': redirectTo('/1'), ...hops, '/4': redirectTo(`${other.origin}/rules`) })
  expect(moved.allows('https://site.test/a')).toBe(false)
  expect((await rulesFrom({ '/robots.txt': redirectTo('/robots.txt') })).allows('https://site.test/a')).toBe(true)
})

test('a redirect to an action is not followed', async () => {
  const site = await serve({ '/robots.txt': redirectTo('/logout') })
  await expect(fetchRobots(site.origin)).rejects.toThrow('may act')
  expect(site.requests).toEqual(['GET /robots.txt'])
})

test('a refused file allows everything, and a failing server nothing', async () => {
  const answer = (status) => rulesFrom({ '/robots.txt': (response) => response.writeHead(status).end(CLOSED) })
  expect((await answer(403)).allows('https://site.test/a')).toBe(true)
  await expect(answer(500)).rejects.toThrow('status 500')
  await expect(rulesFrom({ '/robots.txt': (response) => response.destroy() })).rejects.toThrow('left alone')
})

test('of a file without end, the whole lines of the first 500 KiB count', async () => {
  const tail = '\nDisallow: /a\nAllow: /a'
  const text = `${'User-agent: *\n#'.padEnd(500 * 1024 - tail.length)}${tail}/b\nDisallow: /c\n`
  const rules = await rulesFrom({ '/robots.txt': (response) => response.write(text) })
  expect(['/a', '/c'].map((path) => rules.allows(`https://site.test${path}`))).toEqual([false, true])
})
