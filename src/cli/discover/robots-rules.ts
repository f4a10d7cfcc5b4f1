interface Rule {
  allows: boolean
  /** What lies between the pattern's stars. */
  pieces: string[]
  isAnchored: boolean
  length: number
}

interface Group {
  agents: string[]
  rules: Rule[]
  hasRuleLine: boolean
}

/** What one robots.txt asks of one crawler, by RFC 9309. */
export class RobotsRules {
  readonly #rules: Rule[]
  /** In seconds. It is no part of the RFC, so like `Sitemap` it ends no group. */
  readonly crawlDelay: number

  constructor(text: string, productToken: string) {
    const groups: Group[] = []
    const delays = new Map<string, number>()
    for (const line of text.split(/[\r\n]+/)) {
      const [, name = '', rest = ''] = /^\s*([\w-]+)\s*:([^#]*)/.exec(line) ?? []
      const [key, value] = [name.toLowerCase(), rest.trim()]
      if (key === 'user-agent' && (groups.at(-1)?.hasRuleLine ?? true))
        groups.push({ agents: [], rules: [], hasRuleLine: false })
      const group = groups.at(-1)
      if (!group) continue
      if (key === 'user-agent') group.agents.push(/^(\*(?!\S)|[a-z_-]*)/.exec(value.toLowerCase())?.[0] ?? '')
      else if (key === 'crawl-delay' && Number.isFinite(Number(value))) {
        for (const agent of group.agents) if (!delays.has(agent)) delays.set(agent, Number(value))
      } else if (key === 'allow' || key === 'disallow') {
        group.hasRuleLine = true
        if (value) group.rules.push(ruleOf(value, key === 'allow'))
      }
    }
    const token = productToken.toLowerCase()
    const agent = groups.some(({ agents }) => agents.includes(token)) ? token : '*'
    this.crawlDelay = delays.get(agent) ?? 0
    this.#rules = groups
      .flatMap(({ agents, rules }) => (agents.includes(agent) ? rules : []))
      .sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows))
  }

  allows(address: string): boolean {
    const { pathname, search, href } = new URL(address)
    const path = normalised(pathname)
    // An empty query has no `search`, but `Disallow: /*?` matches it.
    const query = normalised(search || (/^[^#]*\?/.test(href) ? '?' : ''))
    if (path + query === '/robots.txt') return true
    // In a query a slash divides nothing, so there a rule may spell it either way.
    const targets = [query, query.replaceAll('/', '%2F'), query.replaceAll('%2F', '/')].map((each) => path + each)
    return this.#rules.find((rule) => targets.some((target) => matches(rule, target)))?.allows ?? true
  }
}

function ruleOf(pattern: string, allows: boolean): Rule {
  const isAnchored = pattern.endsWith('$')
  const spelled = normalised(isAnchored ? pattern.slice(0, -1) : pattern, '*')
  return { allows, isAnchored, pieces: spelled.split('*'), length: spelled.length + Number(isAnchored) }
}

/**
 * One spelling for each octet: letters, digits and `-._~` plain, and all else percent-encoded. Only the characters that
 * divide an address stay as they were written, since `/a%2Fb` is not `/a/b`.
 */
function normalised(text: string, wildcard = ''): string {
  return text.replace(/%[0-9a-f]{2}|[^\w.~/?&=-]/giu, (found) => {
    if (found === wildcard) return found
    if (found.length < 3) return Buffer.from(found).toString('hex').toUpperCase().replace(/../g, '%$&')
    const character = String.fromCharCode(Number.parseInt(found.slice(1), 16))
    return /[\w.~-]/.test(character) ? character : found.toUpperCase()
  })
}

/** Takes each piece at its first place. A regular expression could be made to backtrack for hours. */
function matches({ pieces, isAnchored }: Rule, target: string): boolean {
  let end = 0
  for (const [at, piece] of pieces.entries()) {
    const isLast = isAnchored && at === pieces.length - 1
    const start = isLast ? target.lastIndexOf(piece) : target.indexOf(piece, end)
    if (start < end || (at === 0 && start > 0)) return false
    end = start + piece.length
  }
  return !isAnchored || end === target.length
}
