// Parts of a made shop, from which a test puts together a site with one trait.
import { serve } from './loopback.ts'

const KINDS = ['bean', 'pea', 'kale']
const VARIETIES = 'Amber Bristol Cobra Dwarf Early Fortex Giant Hunter Ivory Jade Kelvedon Lincoln Meteor Navy'.split(
  ' ',
)

export const SEEDS = VARIETIES.flatMap((variety, at) =>
  KINDS.map((kind, of) => ({
    id: 3 * at + of + 1,
    title: `${variety} ${kind}`,
    season: at % 2 ? 'autumn' : 'spring',
    price: 2 + ((at + of) % 7),
  })),
)

type Seed = (typeof SEEDS)[number]

export const seedsFor = (q = '', season = '') =>
  SEEDS.filter((seed) => seed.title.includes(q) && (!season || seed.season === season))

export const titlesFor = (q = '', season = '') => seedsFor(q, season).map(({ title }) => title)

export const items = (seeds: Seed[]) =>
  seeds
    .map(
      ({
        id,
        title,
        season,
        price,
      }) => `<li class=product style="height:90px"><h3><a href="/seed/${id}">${title}</a></h3>
      <p>Sow in ${season}, two fingers deep.</p><span class=price>$${price}.50</span></li>`,
    )
    .join('')

export const list = (seeds: Seed[], total: number | null = seeds.length) =>
  seeds.length
    ? `${total === null ? '' : `<p>${total} results</p>`}<ul id=rows class=results>${items(seeds)}</ul>`
    : '<p>No results found.</p>'

export const seasons = (
  season = '',
  extra = '',
) => `<label>Season <select name=season id=season ${extra}><option value="">Any
  ${['Spring', 'Autumn'].map((it) => `<option value=${it.toLowerCase()} ${it.toLowerCase() === season ? 'selected' : ''}>${it}`).join('')}
  </select></label>`

export const form = ({ q = '', season = '' } = {}, { tag = 'action=/find', more = seasons(season), name = 'q' } = {}) =>
  `<form ${tag}><label>Keyword <input type=search name=${name} id=q value="${q}"></label> ${more} <button>Search</button></form>`

export const page = (...parts: string[]) =>
  `<!doctype html><meta charset=utf-8><title>Seed shop</title><main>${parts.join('\n')}</main>`

export const PAGE_SIZE = 5

/** A page of a search's rows, with the pager that `next` draws for the following page's number. */
export function paged({ q = '', season = '', p = '1' }, next = (to: number) => link({ q, season, p: to })) {
  const [all, end] = [seedsFor(q, season), Number(p) * PAGE_SIZE]
  return list(all.slice(end - PAGE_SIZE, end), all.length) + (end < all.length ? next(Number(p) + 1) : '')
}

export const link = (query) =>
  `<nav class=pagination><a rel=next href="/find?${new URLSearchParams(query)}">Next</a></nav>`

type Asked = Record<string, string>
type Draw = (asked: Asked) => string | number | { to: string } | undefined | Promise<string | number>

/** Each route gets the query or the posted fields, and gives a page, a status, a redirect, or no answer at all. */
export function seedShop(routes: Record<string, Draw> = {}) {
  const all: Record<string, Draw> = {
    '/': () => page(form()),
    '/find': (asked) => page(form(asked), paged(asked)),
    ...routes,
  }
  const handlerOf = (draw: Draw) => async (response, request) => {
    let body = ''
    for await (const chunk of request) body += chunk
    const drawn = await draw(Object.fromEntries(new URLSearchParams(body || request.url.split('?')[1])))
    if (typeof drawn === 'object') response.writeHead(302, { location: drawn.to }).end()
    else if (typeof drawn === 'number') response.writeHead(drawn, { 'content-type': 'text/html' }).end('<h1>Sorry</h1>')
    else if (drawn) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(drawn)
  }
  return serve(Object.fromEntries(Object.entries(all).map(([path, draw]) => [path, handlerOf(draw)])))
}

export const SIGN_IN = page(`<h1>Sign in</h1><form method=post><label>User <input name=u></label>
  <label>Password <input type=password name=p></label><button>Sign in</button></form>`)

export const CHALLENGE = `<!doctype html><title>Just a moment...</title><h1>Verify you are human</h1>
  <form action=/passed><label><input type=checkbox name=human> I am not a robot</label><button>Continue</button></form>`
