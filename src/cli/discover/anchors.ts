/** What the live page shows of one link. */
export interface Anchor {
  href: string
  /** Its text, or else the name of its picture. */
  text: string
  /** Its tooltip and accessible name, and the classes of its icon if it has no text. */
  hints?: string
  /** Its markup says that a click sends a request of another method, or asks the user first. */
  isCommand?: boolean
  /** Its markup says that it is no plain link to a page. */
  isDoubtful?: boolean
  /** Its fragment names an element of this page. */
  hasTarget?: boolean
}

/** In the isolated world, sent as text: the links of the document, its open shadow roots and its readable frames. */
export function anchorsOfPage(): Anchor[] {
  const commands = [
    /^(data-)?((turbo|ajax|request|http|up)-)?method=(?!get$)/,
    /^(data-)?(hx|ic|ng|x|up)-(post|put|patch|delete)/,
    /^(?!href|title|aria-)[^=]*confirm/,
    /^(on|@|x-on:|(data-)?ng-)click[^=]*=.*(confirm|submit\s*\(|postback|\bpost\b)/s,
    /^(wire:click|phx-click|data-csrf|data-nonce|data-token)/,
  ]
  const doubts = [
    /^rel=.*nofollow/,
    /^role=button/,
    /^data-(remote|ajax)=true/,
    /^class=.*(danger|destructive|confirm)/,
  ]
  const anchors: Anchor[] = []
  const roots: (Document | ShadowRoot)[] = [document]
  for (const root of roots) {
    for (const link of root.querySelectorAll<HTMLAnchorElement>('a[href]:not([download]),area[href]')) {
      if (typeof link.href !== 'string') continue
      const markup = [...link.attributes].map(({ name, value }) => `${name}=${value}`.toLowerCase())
      const has = (signs: RegExp[]) => markup.some((attribute) => signs.some((sign) => sign.test(attribute)))
      const written = link.textContent?.trim().slice(0, 100)
      const icon = written ? [] : [link, ...link.querySelectorAll('*')]
      const iconNames = icon.flatMap((part) => [part.getAttribute('class'), part.getAttribute('src')?.split('/').pop()])
      anchors.push({
        href: link.href,
        text: written || link.querySelector('img')?.alt || link.getAttribute('alt') || link.ariaLabel || link.title,
        hints: [link.title, link.ariaLabel, ...iconNames].join(' ').slice(0, 300),
        isCommand: has(commands),
        isDoubtful: has(doubts),
        hasTarget: root.getElementById(link.hash.slice(1)) !== null,
      })
    }
    for (const element of root.querySelectorAll('*:not(form)')) {
      const inner = element.shadowRoot ?? (element as HTMLIFrameElement).contentDocument
      if (inner) roots.push(inner)
    }
  }
  return anchors
}
