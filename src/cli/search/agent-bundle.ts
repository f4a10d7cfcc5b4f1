import { readPage } from '../../page/read-page.ts'
import { installAgent } from '../../page/run/agent.ts'
import { barrierOn } from '../../page/run/barrier.ts'

installAgent()

/** A home page may have a sign-in box, and no search but its header's. That counts for nothing only if `isLikely`. */
function formlensAsksToSignIn(isLikely: boolean): boolean {
  const forms = () => readPage(document).schema.forms.map((form) => (isLikely ? form : { ...form, siteWide: false }))
  return barrierOn(document, forms, 'nothing')?.code === 'sign-in'
}

Object.assign(globalThis, { formlensAsksToSignIn })
