import { useEffect, useState } from 'preact/hooks'

const VIEWS = ['library', 'unsorted', 'domain', 'site', 'results', 'batch', 'hownet'] as const

/** The address's fragment is `#view/name/tab`, so Back and bookmarks work. */
export interface Route {
  view: (typeof VIEWS)[number]
  name: string
  tab: string
}

export const linkTo = (view: Route['view'], ...parts: string[]): string =>
  `#${[view, ...parts.map((part) => encodeURIComponent(part.toWellFormed()))].join('/')}`

function currentRoute(): Route {
  // Unlike decodeURIComponent, this does not throw on a mistyped address.
  const decoded = (part: string) => new URLSearchParams(`part=${part}`).get('part') ?? ''
  const [view, name = '', tab = ''] = location.hash.slice(1).split('/').map(decoded)
  return { view: VIEWS.find((known) => known === view) ?? 'library', name, tab }
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute)
  useEffect(() => {
    const follow = () => setRoute(currentRoute())
    addEventListener('hashchange', follow)
    follow()
    return () => removeEventListener('hashchange', follow)
  }, [])
  return route
}
