import { words } from '../../../language/words.ts'
import { all, attributeOf, first, textOf, tidy } from '../dom.ts'
import { isWording } from './url-parts.ts'
import { TITLE_PARTS, type VisitorTraces } from './visit.ts'

const DECLARED = 'meta:is([property="og:site_name"],[name=application-name i],[name=apple-mobile-web-app-title i])'
const HOME = 'a:is([href="/"],[rel=home],[class*=logo],.navbar-brand,.brand),:is(#logo,.logo,#site-name) a'
const MOST_HOME_LINKS = 6

const keyOf = (text: string): string => words(text).join('')

function namesOfHome(link: Element): string[] {
  const image = first(link, 'img')
  const names = [attributeOf(link, 'title'), attributeOf(link, 'aria-label'), image && attributeOf(image, 'alt')]
  return [textOf(link), ...names].map((name) => keyOf(tidy(name)))
}

/**
 * The name that a site declares, or the part of the title that its host, its search engine or its home link repeats.
 * The rest of a title is about this visit as often as not.
 */
export function siteNameOf(document: Document, title: string, address: string, visit: VisitorTraces): string {
  const meta = first(document, DECLARED)
  const declared = tidy(meta && attributeOf(meta, 'content'))
  if (declared || !title) return declared
  const host = /^https?:\/\/(?:www\.)?([^/:@]+)/.exec(address)?.[1] ?? ''
  const parts = title.split(TITLE_PARTS).filter(keyOf)
  const ofHost = parts.find((part) => [host, ...host.split('.').slice(0, -1)].map(keyOf).includes(keyOf(part)))
  if (ofHost) return ofHost
  const engine = first(document, 'link[rel=search][title]')
  const engineName = keyOf((engine && attributeOf(engine, 'title')) ?? '')
  const ofEngine = parts.findLast(
    (part) => !isWording(part) && engineName.includes(keyOf(part)) && !visit.words.equals(part),
  )
  if (ofEngine) return ofEngine
  const ofHome = all(document, HOME).slice(0, MOST_HOME_LINKS).flatMap(namesOfHome)
  return (
    parts.findLast((part) => ofHome.includes(keyOf(part)) && !(visit.answers && part === parts[0] && parts[1])) ?? ''
  )
}
