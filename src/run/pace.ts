/** Between two pages of one search, and between any two that go to one host. */
const GAPS_MS = { search: 200, host: 40 }

/** When each host may next be asked, over all the searches of this process. */
const turns = new Map<string, number>()

/** How long to hold back a request to a host, whose search made its last at `lastAt`. The turn is then taken. */
export function takeTurn(host: string, lastAt = Number.NEGATIVE_INFINITY, now = Date.now()): number {
  for (const [known, at] of turns) if (at <= now) turns.delete(known)
  const at = Math.max(now, lastAt + GAPS_MS.search, turns.get(host) ?? now)
  turns.set(host, at + GAPS_MS.host)
  return at - now
}
