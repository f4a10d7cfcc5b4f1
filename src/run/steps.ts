import type { Along } from '../page/run/protocol.ts'
import { askedIn, senderAmong, strayIn } from '../query/asked.ts'
import { composeAddresses, parametersSetBy } from '../query/request/compose.ts'
import { requestOf } from '../query/request/request-of.ts'
import type { Form } from '../schema/page-schema.ts'
import { settingsOf, type Wish } from './question.ts'

/** One way to bring some wishes into force: to fill them and press, to click one's link, or to open an address. */
export type Step = { wishes: Wish[] } & ({ by: 'form' | 'link' } | { by: 'address'; url: string })

/** The wishes that one press sends together. The form with the button comes first, and each link after the forms. */
function groupsOf(form: Form, wishes: Wish[]): Wish[][] {
  const filled = wishes.filter(({ link }) => !link)
  const settings = settingsOf(filled)
  const asked = askedIn(form, settings)
  const forms = [...new Set([senderAmong(asked.forms), ...asked.forms])]
  const apart = forms.map((one) => filled.filter(({ control }) => one?.controls.includes(control)))
  const links = wishes.flatMap((wish) => (wish.link ? [[wish]] : []))
  return [...(strayIn(asked, settings) ? apart : [filled]), ...links].filter(({ length }) => length)
}

/** The present address with these wishes added, where both lead to one page. */
function addressWith(form: Form, wishes: Wish[], present: string): string | undefined {
  const request = requestOf(form, settingsOf(wishes))
  if (request?.method !== 'GET') return undefined
  const sets = wishes.flatMap(({ control, link }) => (link ? parametersSetBy(control) : (control.name ?? [])))
  const kept = [...new URL(present).searchParams.keys()].filter((name) => !sets.includes(name))
  return composeAddresses([
    { url: present, sets: kept },
    { url: request.url, sets },
  ])
}

/** The links among all the wishes, if a form that sends all the others could take them along. */
export function alongWith(sent: Wish[], wishes: Wish[]): Along | undefined {
  const links = wishes.flatMap(({ link, control }) => (link ? { url: link, sets: parametersSetBy(control) } : []))
  const sets = sent.flatMap(({ control }) => control.name ?? [])
  return links.length && sets.length + links.length === wishes.length ? { sets, links } : undefined
}

/** The ways to go on from a page that lacks some wishes, the likeliest first. */
export function stepsFor(form: Form, wishes: Wish[], lacking: Wish[], present: string): Step[] {
  const group = groupsOf(form, wishes).find((one) => one.some((wish) => lacking.includes(wish)))
  if (!group) return [{ by: 'form', wishes: [] }]
  const link = group[0]?.link
  const joint = lacking.length < wishes.length ? addressWith(form, group, present) : undefined
  const composed: Step[] = joint ? [{ by: 'address', wishes: group, url: joint }] : []
  if (link) return [{ by: 'link', wishes: group }, ...composed, { by: 'address', wishes: group, url: link }]
  // A choice that the page does not show as made would be made again, and reload the page again.
  const rest = group.filter((wish) => lacking.includes(wish))
  return [{ by: 'form', wishes: group }, { by: 'form', wishes: rest }, ...composed]
}
