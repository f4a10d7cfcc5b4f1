import { attributeOf, parentOf, tagOf } from '../dom.ts'

/** What programmers call the parts of a page. Each group's name is a hint. */
const PARTS =
  /(?<filter>filter|facet|refine|narrow|screen(?!-?r)|condition|criteri|selector|layered|attr|shaixuan)|(?<sort>sort|order-?by|paixu)|(?<choice>toggle|segment|chip|pill|swatch|option|choice|choose|select|btn-group|radio)|(?<search>search|result)|(?<menu>nav|menu)|(?<header>header|banner|top-?bar|masthead)|(?<footer>foot|contentinfo|copyright)|(?<crumbs>crumb)|(?<pager>pagina|pager|paging|page-?(?:num|link|list))|(?<tabs>tab(?!le))|(?<tags>tag|cloud|hot|related|suggest|popular|recent|histor)|(?<social>social|share|lang|follow)|(?<side>side|complementary)|(?<record>product-?(?:item|card)|post|article|meta|slide|carousel)|(?<category>categor)|(?<form>^form)/g
const NEAR = 3
const FAR = 12

export type HintReader = (element: Element) => string[]

/** Reads each element once, since lists share their ancestors. */
export function hintReader(): HintReader {
  const known = new Map<Element, string[]>()
  function ownHints(element: Element): string[] {
    let hints = known.get(element)
    if (!hints) {
      const code = `${tagOf(element)} ${attributeOf(element, 'class')} ${attributeOf(element, 'id')} ${attributeOf(element, 'role')}`
      hints = Array.from(
        code.slice(0, 300).toLowerCase().matchAll(PARTS),
        ({ groups = {} }) => Object.keys(groups).find((name) => groups[name]) as string,
      )
      known.set(element, hints)
    }
    return hints
  }
  return (element) => {
    const hints = new Map<string, string>()
    // The body's classes speak of the whole page.
    for (
      let at: Element | null = element, climbs = 0;
      at && climbs < FAR && tagOf(at) !== 'body';
      at = parentOf(at), climbs++
    )
      for (const hint of ownHints(at))
        if (!hints.has(hint)) hints.set(hint, `${climbs < NEAR ? 'near' : 'far'} ${hint}`)
    return [...hints.values()]
  }
}
