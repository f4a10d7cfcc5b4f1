import browser from 'webextension-polyfill'

/** Whether Chrome can grant access to an origin at all. A sandboxed or `data:` frame has none to grant. */
const isGrantable = (origin: string): boolean => /^https?:\/\//.test(origin)

const patternOf = (origin: string) => `${origin}/*`

/** Must be called in a click. Chrome may close the popup to ask; the next toolbar click then reads the frames. */
export function askForFrameAccess(origin: string): Promise<boolean> {
  return browser.permissions.request({ origins: [patternOf(origin)] })
}

export interface FrameAccess {
  /** Origins of unread frames that the user could allow. */
  askable: string[]
  /** Some frame stays unread whatever the user allows. */
  closedFrames: boolean
}

export async function allowedOf(origins: string[]): Promise<string[]> {
  const isAllowed = (origin: string) =>
    isGrantable(origin) && browser.permissions.contains({ origins: [patternOf(origin)] })
  const answers = await Promise.all(origins.map(isAllowed))
  return origins.filter((_, position) => answers[position])
}

export async function accessTo(origins: string[]): Promise<FrameAccess> {
  const allowed = await allowedOf(origins)
  const askable = origins.filter((origin) => isGrantable(origin) && !allowed.includes(origin))
  return { askable, closedFrames: askable.length < origins.length }
}

/** The frames that we may enter and that their parents cannot read for us. */
export async function foreignFrameIds(tabId: number): Promise<number[]> {
  const results = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => window !== top && !frameElement,
    injectImmediately: true,
  })
  return results.flatMap(({ frameId, result }) => (result === true ? frameId : []))
}
