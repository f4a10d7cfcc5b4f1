import browser from 'webextension-polyfill'
import fillScript from '../../page/fill/entry.ts?script&iife'
import type { FillJob, FillProblem } from '../../page/fill/job.ts'
import { pause } from '../../page/fill/waiting.ts'
import type { SitePlan } from '../../query/plan/plan.ts'
import type { RunFailure } from '../../run/failure.ts'

const TOP_FRAME = 0
const POLL_MS = 150
const LONGEST_FILL_MS = 90_000
const PATIENCE_MS = 4000

type FillOutcome = (RunFailure & Pick<FillProblem, 'depth'>)[]

// It runs in the page, so it can use nothing from this module.
function askAgent(id: string, job: string, hostname: string) {
  const isThere = Object.hasOwn(globalThis, 'formlensFill') && location.hostname === hostname
  return isThere ? globalThis.formlensFill?.(id, JSON.parse(job)) : undefined
}

const injectionIn = (tabId: number, frames: { allFrames: boolean } | { frameIds: number[] }) => ({
  target: { tabId, ...frames },
  injectImmediately: true,
})

/** The saved paths start outside the frame, and their first steps mean nothing in it. */
const withinFrame = ({ form, ...job }: FillJob, depth = 0): FillJob => ({
  ...job,
  form: { ...form, controls: form.controls.map((control) => ({ ...control, path: control.path?.slice(depth) })) },
})

/** Fills a form in a frame, if that still shows this host. It asks again and again, because a page that is left never answers. */
async function fillFrame(tabId: number, frameId: number, hostname: string, job: FillJob): Promise<FillOutcome> {
  const injection = injectionIn(tabId, { frameIds: [frameId] })
  await browser.scripting.executeScript({ ...injection, files: [fillScript] })
  // As text, because Chrome drops the nulls from an argument.
  const args = [crypto.randomUUID(), JSON.stringify(job), hostname]
  for (const deadline = Date.now() + LONGEST_FILL_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const asking = browser.scripting.executeScript({ ...injection, func: askAgent, args }).catch(() => [])
    // A page that hangs, or shows an alert, never answers.
    const [answer] = await Promise.race([asking, pause(deadline - Date.now()).then(() => [])])
    const result = answer?.result as ReturnType<typeof askAgent>
    if (!result) break
    if (result !== 'working') return result
  }
  return [{ code: 'keeps-loading' }]
}

/** The tab's frames that show this origin. Chrome passes over those that the user has not allowed. */
async function framesShowing(tabId: number, origin: string): Promise<number[]> {
  const answers = await browser.scripting.executeScript({
    ...injectionIn(tabId, { allFrames: true }),
    func: () => location.origin,
  })
  return answers.flatMap(({ frameId, result }) => (result === origin ? frameId : []))
}

/** Fills a form in a tab that shows its site, or in the frame of another origin that it was saved from. */
export function fillTab(tabId: number, { site: { url, schema }, plan: { settings } }: SitePlan): Promise<FillOutcome> {
  const tried = new Set<number>()
  async function fillFrom(frameId: number, hostname: string, job: FillJob): Promise<FillOutcome> {
    tried.add(frameId)
    let outcome = await fillFrame(tabId, frameId, hostname, job)
    const { detail: origin, depth } = outcome.find(({ code }) => code === 'frame-unread') ?? {}
    if (!origin) return outcome
    for (const inner of await framesShowing(tabId, origin)) {
      if (tried.has(inner)) continue
      outcome = await fillFrom(inner, new URL(origin).hostname, withinFrame(job, depth))
      if (!outcome.some(({ code }) => code === 'form-gone')) break
    }
    return outcome
  }
  // Options are read afresh in the page, and can be most of a schema's size.
  const form = {
    ...schema,
    controls: schema.controls.map(({ options: _, ...control }) => control),
    attributes: schema.attributes.map(({ values: _, ...attribute }) => attribute),
  }
  return fillFrom(TOP_FRAME, new URL(url).hostname, { form, settings, searching: false, patienceMs: PATIENCE_MS })
}
