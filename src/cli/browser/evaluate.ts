import type { CDPSession } from 'playwright-core'

/** Runs a script among the page's own, and gives its last value. */
export async function evaluate<Result>(session: CDPSession, expression: string, contextId?: number): Promise<Result> {
  const options = { expression, contextId, awaitPromise: true, returnByValue: true }
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', options)
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text)
  return result.value
}

export const WORLD = 'formlens'

/** A world of our own in the present document, which shares the DOM but not the page's built-ins or content security policy. */
export async function isolatedWorldOf(session: CDPSession): Promise<number> {
  const { frameTree } = await session.send('Page.getFrameTree')
  const world = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id, worldName: WORLD })
  return world.executionContextId
}

export const evaluateIsolated = async <Result>(session: CDPSession, expression: string): Promise<Result> =>
  evaluate(session, expression, await isolatedWorldOf(session))

const DOCUMENT_GONE = /cannot find (default execution )?context|context was destroyed|target navigated|no frame for/i
const MOST_NAVIGATIONS = 20

export const isDocumentGone = (error: unknown): boolean => DOCUMENT_GONE.test((error as Error).message)

/** Starts a step again when the page goes to another document in the middle of it. */
export async function acrossNavigations<Result>(step: () => Promise<Result>): Promise<Result> {
  for (let attempt = 0; attempt < MOST_NAVIGATIONS; attempt++) {
    try {
      return await step()
    } catch (error) {
      if (!isDocumentGone(error)) throw error
    }
  }
  throw new Error('The page keeps going to other addresses.')
}
