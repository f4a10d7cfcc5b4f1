import { version } from '../../../package.json' with { type: 'json' }
import { namesAction } from './address-safety.ts'
import { RobotsRules } from './robots-rules.ts'

const PRODUCT_TOKEN = 'Formlens'
/** Sent with every request of a crawl, so that a site sees the name that its rules were read for. */
export const USER_AGENT = `Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; ${PRODUCT_TOKEN}/${version})`

const TIMEOUT_MS = 15_000
const MOST_REDIRECTS = 10
const MOST_BYTES = 500 * 1024

/** As RFC 9309 has it: a missing file allows everything, and an unreachable one nothing. */
export async function fetchRobots(origin: string): Promise<RobotsRules> {
  const url = new URL('/robots.txt', origin)
  try {
    return new RobotsRules(await textAt(url), PRODUCT_TOKEN)
  } catch (error) {
    const { cause, message } = error as Error
    const reason = (cause as NodeJS.ErrnoException | undefined)?.code ?? message
    throw new Error(`${url} could not be read (${reason}), so the site is left alone.`)
  }
}

async function textAt(url: URL): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, { headers: { 'user-agent': USER_AGENT }, redirect: 'manual', signal })
    if (response.ok) return firstLines(response)
    // A body that is left unread keeps its connection open, and with it the process.
    await response.body?.cancel()
    if (response.status >= 500 || response.status === 429) throw new Error(`status ${response.status}`)
    const location = response.headers.get('location')
    if (response.status >= 400 || !location) break
    url = new URL(location, url)
    if (namesAction(url)) throw new Error('it redirects to an address that may act')
  }
  return ''
}

/** A line that the limit cuts is dropped, because half of an `Allow` would allow too much. */
async function firstLines({ body }: Response): Promise<string> {
  let bytes = Buffer.alloc(0)
  for await (const chunk of body ?? []) {
    bytes = Buffer.concat([bytes, chunk])
    if (bytes.length <= MOST_BYTES) continue
    bytes = bytes.subarray(0, 1 + Math.max(bytes.lastIndexOf('\n', MOST_BYTES), bytes.lastIndexOf('\r', MOST_BYTES)))
    break
  }
  return new TextDecoder().decode(bytes)
}
