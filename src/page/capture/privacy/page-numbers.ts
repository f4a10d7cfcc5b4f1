import { all, attributeOf, matches, textOf, tidy } from '../dom.ts'
import { valuesIn } from './url-parts.ts'

const IN_PAGER = '[rel~=next], [rel~=prev], :is([class*=pagin i], [class*=pager i]) *'

/**
 * The parameters of a page's address that its pager counts with. `?page=2` may also name a page of the site, as in
 * `<a href="?page=3">Contact</a>`, and must then be kept.
 */
export function pageNumbersIn(document: Document, address: string): string[] {
  const numbers = valuesIn(address).parameters.filter(([name, value]) => /^\w+$/.test(name) && /^\d{1,4}$/.test(value))
  return numbers.flatMap(([name, value]) => {
    const turnsPage = (link: Element) => {
      const to = new RegExp(`[?&]${name}=(\\d+)`).exec(attributeOf(link, 'href') ?? '')?.[1]
      return to !== undefined && to !== value && (tidy(textOf(link)) === to || matches(link, IN_PAGER))
    }
    return all(document, `a[href*="${name}="]`).some(turnsPage) ? name : []
  })
}
