// Whether a page answers the search at all.
import { carries, mostMention } from '../query/traces.ts'
import { RunError } from './failure.ts'
import type { Wish } from './question.ts'
import type { Observation } from './visit.ts'

/** Throws if something stands in place of the results. */
export function checkAnswer({ barrier, checks, page }: Observation): void {
  // Some sites answer a search that finds nothing with status 404, and still draw its form.
  const isEmpty = barrier?.detail === '404' && page.total === 0 && checks.some(({ verdict }) => verdict === 'held')
  if (barrier && !isEmpty) throw new RunError(barrier)
}

/** Rows that were drawn before a step are its results only if something says that it chose them too. */
export function resultsOf(sighting: Observation, wishes: Wish[]): Observation {
  const { isFresh, hasReacted, isNewDocument, requests, page } = sighting
  if (page.total && !page.records.length) throw new RunError({ code: 'no-rows', detail: String(page.total) })
  if (isFresh || !wishes.length) return sighting
  if (hasReacted && (page.total === 0 || !page.records.length))
    return { ...sighting, page: { ...page, records: [], next: null } }
  function isBorneOut({ text, option = text, traces }: Wish): boolean {
    if (option && mostMention(page.records, [option])) return true
    const isCarried = [page, ...requests].some((request) => traces.every((trace) => carries(request, trace)))
    return !text && (isNewDocument || isCarried)
  }
  if (wishes.every(isBorneOut)) return sighting
  throw new RunError({ code: 'no-answer' })
}

/** A site that has renamed a field ignores the saved name without a word. */
export function isCredible({ checks, page, quotes, subject }: Observation, wishes: Wish[]): boolean {
  return wishes.every(({ control, text, link }) => {
    const { verdict, name = control.name } = checks.find((check) => check.control === control.id) ?? {}
    if (verdict === 'held' || link || subject) return true
    if (name !== control.name) return false
    return !text || (page.records.length ? mostMention(page.records, [text]) : quotes || page.total === 0)
  })
}

/** The page as the one record, if the search was led on to it. Otherwise it has no `subject`. */
export function withExactMatch(sighting: Observation, wishes: Wish[]): Observation {
  const { subject, navigations, page, checks } = sighting
  const isTyped = (id: string) => wishes.some(({ control, text }) => text && control.id === id)
  const isEchoed = checks.some(({ control, verdict }) => verdict === 'held' && isTyped(control))
  const [{ url = page.url } = {}] = navigations
  if (!subject || isEchoed || new URL(url).pathname === new URL(page.url).pathname)
    return { ...sighting, subject: undefined }
  return { ...sighting, isFresh: true, checks: [], page: { ...page, records: [subject], total: 1, next: null } }
}
