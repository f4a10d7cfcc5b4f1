import type { Request } from 'playwright-core'
import type { Settings } from '../../query/plan/plan.ts'
import { learnTemplate } from '../../query/template/learn-template.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { RequestTemplate } from '../../schema/template.ts'
import type { PageCopy } from './page-copy.ts'
import { describeRequest, isSameEndpoint, searchAmong } from './search-request.ts'

/** The one request that a scripted form comes down to in a copy of its page, if it does. */
export async function learnRequest(form: Form, copy: PageCopy): Promise<RequestTemplate | undefined> {
  const copied = await copy.call('begin', form)
  // The schema would not know how such a form starts.
  if (!copied || copied.isSetByScript) return undefined
  let known: Request | undefined
  let isFresh = true

  async function reload(): Promise<void> {
    await copy.reload()
    await copy.call('begin', form)
    isFresh = true
  }

  async function fill(settings: Settings): Promise<boolean> {
    if (await copy.call('fill', settings)) return true
    // The last search may have taken the form away.
    return !isFresh && (await reload().then(() => fill(settings)))
  }

  async function search(settings: Settings) {
    copy.forget()
    if (!(await fill(settings))) return undefined
    isFresh = false
    // What typing causes is the search only where nothing is left to press.
    const typed = await copy.heard(() => known !== undefined && form.submission.submitter !== null)
    copy.forget()
    await copy.call('press')
    const isKnown = (request: Request) => request.isNavigationRequest() || (!!known && isSameEndpoint(request, known))
    const pressed = await copy.heard((requests) => requests.some(isKnown))
    const request = searchAmong(pressed.length || form.submission.submitter !== null ? pressed : typed)
    known ??= request
    return request && describeRequest(request)
  }

  const template = await learnTemplate(form, { search, reload })
  return copy.lacksScript() ? undefined : template
}
