import type { Page, Request } from 'playwright-core'
import { publicAddress } from '../../page/capture/privacy/address.ts'
import { markerRounds } from '../../query/markers.ts'
import { actionOf, type FormRequest, requestOf } from '../../query/request/request-of.ts'
import { isUnsafe } from '../../query/unsafe.ts'
import type { Form } from '../../schema/page-schema.ts'
import { splitForm } from '../../schema/subforms.ts'
import type { ReadSettings } from '../browser/read-when-drawn.ts'
import { learnRequest } from './learn-request.ts'
import { inCopyOf, type PageCopy } from './page-copy.ts'
import { publicTemplate } from './public-template.ts'
import type { Recording } from './recording.ts'

/** A list of results may hold a search form in each row. */
const MOST_FORMS = 8
const MOST_LEARNED = 3

const REASONS = {
  differs: 'A script changes what it sends.',
  preset: 'A script sets its fields.',
  silent: 'In a rehearsal, pressing its search button opened no page.',
  unfinished: 'A script takes part in it, and its rehearsal could not be finished.',
}

type Verdict = 'agrees' | keyof typeof REASONS

/** A multipart boundary is the sender's free choice. */
function bodyOf(type: string | undefined, body: string | null): string {
  const boundary = type?.match(/boundary=(.+)/)?.[1]
  return boundary ? `${body?.replaceAll(boundary, '')}` : `${type ?? ''} ${body ?? ''}`
}

const agree = (ours: FormRequest, seen: Request): boolean =>
  ours.method === seen.method() &&
  ours.url.replace(/#.*/, '') === seen.url() &&
  bodyOf(ours.headers['Content-Type'], ours.body) === bodyOf(seen.headers()['content-type'], seen.postData())

const leaves = (request: Request): boolean => request.isNavigationRequest()

const departureOf = async (copy: PageCopy): Promise<Request | undefined> =>
  (await copy.heard((requests) => requests.some(leaves))).findLast(leaves)

async function rehearseForm(form: Form, copy: PageCopy): Promise<Verdict> {
  const copied = await copy.call('begin', form)
  if (!copied) return 'unfinished'
  if (copied.isSetByScript) return 'preset'
  const asCopied = { ...form, submission: { ...form.submission, encoding: copied.encoding } }
  for (const settings of markerRounds(form)) {
    if (!(await copy.call('fill', settings))) return 'unfinished'
    copy.forget()
    await copy.call('press')
    // On a busy machine a late request can still be on its way when the page is at rest, so silence is heard twice.
    const seen = (await departureOf(copy)) ?? (await departureOf(copy))
    if (!seen) return 'silent'
    if (!agree(requestOf(asCopied, settings) as FormRequest, seen)) return 'differs'
  }
  return copy.lacksScript() ? 'unfinished' : 'agrees'
}

const replays = ({ submission }: Form): boolean => submission.replay === 'url' || submission.replay === 'post'

/** A request that lacks something withheld cannot agree, and links have nothing to press. */
const mayReplay = (form: Form): boolean =>
  form.kind === 'search' &&
  !form.submission.blocked &&
  !form.submission.withheld &&
  actionOf(form) !== null &&
  !form.controls.every(({ options }) => options?.some(({ url }) => url))

/** The copy is in UTF-8, and a result page starts with the last search's choices, which must not be learned. */
const mayLearn = (form: Form, address: string): boolean =>
  form.kind === 'search' &&
  form.submission.replay === 'browser' &&
  form.submission.encoding === 'utf-8' &&
  !isUnsafe(form) &&
  publicAddress(address) === address

function record(form: Form, verdict: Verdict): void {
  const { submission } = form
  if (verdict === 'agrees') delete submission.reason
  else if (replays(form) || verdict !== 'unfinished') submission.reason = REASONS[verdict]
  submission.replay = verdict !== 'agrees' ? 'browser' : form.method === 'POST' ? 'post' : 'url'
  submission.checked = verdict !== 'unfinished'
}

/**
 * Sets each search form's `replay` by what the browser is seen to send, in a copy of the live page that reaches nothing.
 * Where a script runs the search, it learns the request that this comes down to.
 * Each form gets a fresh copy, since a search may redraw the page.
 */
export async function rehearse(all: Form[], live: Page, recording: Recording, { timeout, wait }: ReadSettings) {
  const forms = all.flatMap(splitForm).filter(mayReplay)
  if (!all.some(({ kind }) => kind === 'search')) return
  if (!(await recording.hasScripts())) {
    for (const { submission } of forms.filter(replays)) submission.checked = true
    return
  }
  const deadline = performance.now() + timeout * 1000
  const inCopy = <Result>(form: Form, work: (form: Form, copy: PageCopy) => Promise<Result>) => {
    const limits = { wait, timeout: (deadline - performance.now()) / 1000 }
    return inCopyOf(live, recording, limits, (copy) => work(form, copy)).catch(() => undefined)
  }
  for (const form of forms.slice(0, MOST_FORMS)) record(form, (await inCopy(form, rehearseForm)) ?? 'unfinished')
  for (const form of all.filter((one) => mayLearn(one, recording.address)).slice(0, MOST_LEARNED)) {
    const learned = await inCopy(form, learnRequest)
    const template = learned && publicTemplate(learned, form, recording.address)
    if (template) form.submission.template = template
  }
}
