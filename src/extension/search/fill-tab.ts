import browser from 'webextension-polyfill'
import fillScript from '../../page/fill/entry.ts?script&iife'
import type { FillJob, FillProblem } from '../../page/fill/job.ts'
import { pause } from '../../page/fill/waiting.ts'

const TOP_FRAME = 0
const POLL_MS = 150
const LONGEST_FILL_MS = 90_000

/** The page was left or reloaded before the filling ended. */
export const INTERRUPTED = 'interrupted'

type Outcome = FillProblem[] | typeof INTERRUPTED

// These two run in the page, so they can use nothing from this module.
function askAgent(id: string, job: string, hostname: string) {
  const isThere = Object.hasOwn(globalThis, 'formlensFill') && location.hostname === hostname
  return isThere ? globalThis.formlensFill?.fill(id, JSON.parse(job)) : undefined
}
const tellAgent = (id: string) => globalThis.formlensFill?.press?.(id)

const injectionIn = (tabId: number, frames: { allFrames: boolean } | { frameIds: number[] }) => ({
  target: { tabId, ...frames },
  injectImmediately: true,
})

const problemIn = (outcome: Outcome, code: FillProblem['code']) =>
  outcome === INTERRUPTED ? undefined : outcome.find((problem) => problem.code === code)

/** The saved paths start outside the frame, and their first steps mean nothing in it. */
const withinFrame = ({ form, ...job }: FillJob, depth = 0): FillJob => ({
  ...job,
  form: { ...form, controls: form.controls.map((control) => ({ ...control, path: control.path?.slice(depth) })) },
})

/** Fills a form in a frame, if that still shows this host. Asking again and again also keeps a service worker awake. */
async function fillFrame(tabId: number, frameId: number, hostname: string, id: string, job: FillJob): Promise<Outcome> {
  const injection = injectionIn(tabId, { frameIds: [frameId] })
  await browser.scripting.executeScript({ ...injection, files: [fillScript] })
  // As text, because Chrome drops the nulls from an argument.
  const args = [id, JSON.stringify(job), hostname]
  for (const deadline = Date.now() + LONGEST_FILL_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const asking = browser.scripting.executeScript({ ...injection, func: askAgent, args }).catch(() => [])
    // A page that hangs, or shows an alert, never answers.
    const [answer] = await Promise.race([asking, pause(deadline - Date.now()).then(() => [])])
    const result = answer?.result as ReturnType<typeof askAgent>
    if (result !== 'working') return result ?? INTERRUPTED
  }
  return INTERRUPTED
}

/** The tab's frames that show this origin. Chrome passes over those that the user has not allowed. */
async function framesShowing(tabId: number, origin: string): Promise<number[]> {
  const answers = await browser.scripting.executeScript({
    ...injectionIn(tabId, { allFrames: true }),
    func: () => location.origin,
  })
  return answers.flatMap(({ frameId, result }) => (result === origin ? frameId : []))
}

/** Fills a form in a tab that shows this host, or in the frame of another origin that it was saved from. */
export function fillTab(tabId: number, hostname: string, id: string, job: FillJob): Promise<Outcome> {
  const tried = new Set<number>()
  async function fillFrom(frameId: number, hostname: string, job: FillJob): Promise<Outcome> {
    tried.add(frameId)
    let outcome = await fillFrame(tabId, frameId, hostname, id, job)
    const { detail: origin, depth } = problemIn(outcome, 'frame-unread') ?? {}
    if (!origin) return outcome
    for (const inner of await framesShowing(tabId, origin)) {
      if (tried.has(inner)) continue
      outcome = await fillFrom(inner, new URL(origin).hostname, withinFrame(job, depth))
      if (!problemIn(outcome, 'form-gone')) break
    }
    return outcome
  }
  return fillFrom(TOP_FRAME, hostname, job)
}

/** Only the frame that was filled under this id acts on it. */
export async function pressInTab(tabId: number, id: string, { form }: FillJob): Promise<void> {
  const allFrames = form.controls.some(({ path }) => path?.some(({ via }) => via === 'frame'))
  await browser.scripting.executeScript({ ...injectionIn(tabId, { allFrames }), func: tellAgent, args: [id] })
}
