import { expect, test } from 'vitest'
import { linksOf } from '../../src/cli/discover/links.ts'

const anchor = (path, text, more = {}) => ({ href: new URL(path, 'https://site.test').href, text, ...more })
const opened = (anchors, starts = []) => linksOf(anchors, starts).map(({ url }) => url.replace('https://site.test', ''))

test.for([
  ['/a#part', 'About', { url: 'https://site.test/a', looksLikeSearch: false }],
  ['/#/search', '', { url: 'https://site.test/#/search', looksLikeSearch: true }],
  ['/research', 'Our research', { url: 'https://site.test/research', looksLikeSearch: false }],
  ['/p?id=3', '馆藏 查 询', { url: 'https://site.test/p?id=3', looksLikeSearch: true }],
  ['/%zz', 'Find a flight', { url: 'https://site.test/%zz', looksLikeSearch: true }],
  ['/?add-to-cart=12', 'Buy', undefined],
  [
    '/a;jsessionid=A1?PHPSESSID=b2&id=9f8e7d6c5b4a39281706&n=%CA%E9&utm_source=x',
    'Maps',
    { url: 'https://site.test/a?id=9f8e7d6c5b4a39281706&n=%CA%E9', looksLikeSearch: false },
  ],
  ['/u?do=7', '退出', undefined],
  ['/search.PDF', '', undefined],
  ['javascript:search()', 'Search', undefined],
])('the link %s', ([path, text, link]) => {
  expect(linksOf([{ href: new URL(path, 'https://site.test').href, text }])[0]).toEqual(link)
})

test.for([
  '/?action=del',
  '/?action=trash',
  '/orders/1/cancel',
  '/cart/clear',
  '/approve',
  '/deleteitem.php',
  '/savesearch',
  '/abmelden',
  '/d%C3%A9connexion',
  '/cerrar-sesion',
  '/user/shanchu.php',
  '/%E5%88%A0%E9%99%A4',
  '/#/cart/clear',
  '/index.php?route=account/logout',
  '/search/3/delete',
  '/page?id=3&_wpnonce=1a2b',
  '/search?csrf_token=1a2b',
  // None of these has a listed word.
  '/loans/renewAll',
  '/regenerate-key',
  '/index.php?r=loan/renew',
  '/tilaukset/7/peruuta',
  '/posts/7/archive',
  '/?do=frobnicate',
  '/search?op=frobnicate',
  '/?frobnicate=7',
])('%s is not opened, whatever it is called', (path) => expect(opened([anchor(path, 'More')])).toEqual([]))

test.for([
  'Delete saved search',
  '加入購物車',
  'Se déconnecter',
  'Выйти',
  'ログアウト',
  '로그아웃',
  'Rename search',
  'Ban',
  '收藏',
  '✕',
])('a link to a record that says %s is not opened', (text) => expect(opened([anchor('/x?id=3', text)])).toEqual([]))

test.for([
  ['/?action=advsrch', 'Advanced search'],
  ['/x.jsp?wbtreeid=7&zq=1', '高级检索'],
  ['/doku.php?id=start&do=search', 'Pages'],
  ['/catalogsearch/advanced/', 'More'],
  ['/projects/7/issues', 'Issues'],
  ['/index.php?route=product/category&path=20', 'Desktops'],
  ['/archive', 'Archive'],
  ['/approved-cars', 'Approved cars'],
  ['/services/urgent-care', 'Urgent care'],
  ['/clearance', 'Clearance'],
  ['/book/12', 'Moby Dick'],
  ['/voters', 'Voter lookup'],
])('%s, called %s, is opened', ([path, text]) => expect(opened([anchor(path, text)])).toEqual([path]))

test('what every row repeats is an action, in any language, unless it is known to read', () => {
  const rows = ['Ada', 'Bob'].flatMap((name, id) => [
    anchor(`/user/${id}`, name),
    anchor(`/zrus/${id}`, 'Zruš'),
    anchor(`/card/${id}`, 'Details'),
  ])
  expect(opened(rows)).toEqual(['/user/0', '/card/0', '/user/1', '/card/1'])
})

test('one link that acts rules its address out, unless another calls it a search', () => {
  expect(opened([anchor('/x', 'More'), anchor('/x', 'Log out')])).toEqual([])
  expect(opened([anchor('/x', 'Search'), anchor('/x', 'Clear filters')])).toEqual(['/x'])
  expect(opened([anchor('/find-a-shop', 'Shops'), anchor('/find-a-shop', 'Reset')])).toEqual(['/find-a-shop'])
})

test('nofollow is outweighed only by a promise of search, or a command that reads', () => {
  const doubtful = { isDoubtful: true }
  expect(opened([anchor('/?do=index', 'Sitemap', doubtful)])).toEqual(['/?do=index'])
  expect(opened([anchor('/x', 'More', doubtful), anchor('/y', 'Search our maps', doubtful)])).toEqual(['/y'])
})

test('the folder that the user started in is not held against its pages', () => {
  const anchors = [anchor('/vote/places', 'Places'), anchor('/vote/cancel', 'More')]
  expect(opened(anchors, ['https://site.test/vote/index.html'])).toEqual(['/vote/places'])
})

test.for([
  ['/invoices', '发票', true],
  ['/admin/', 'Back office', true],
  ['/admin/logentry/', 'Log entries', true],
  ['/projects/5/issues', 'Issues', true],
  ['/index.php?page=orders', 'Orders', true],
  ['/#/order-list', '订单', true],
  ['/dingdan', '订单列表', true],
  ['/p?id=3', 'Advanced search', true],
  ['/x7', 'Reports', false],
  ['/x7', '订单列表', false],
  ['/zaijian', '再见', false],
  ['/notifications/read', 'All', false],
  ['/orders/next', 'Next', false],
  ['/close-tickets', 'Tidy up', false],
  ['/orders?id=7', 'Order of Ann', false],
  ['/searches/7', 'Search', false],
])('signed in, the link %s called %s is opened: %s', ([path, text, isOpened]) => {
  expect(linksOf([anchor(path, text)], [], true)).toHaveLength(Number(isOpened))
})
