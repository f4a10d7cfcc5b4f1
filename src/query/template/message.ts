import type { RequestTemplate, TemplateParameter } from '../../schema/template.ts'

/** A named place in a request, with what stands there. */
export interface RequestSlot extends Pick<TemplateParameter, 'in' | 'name' | 'array'> {
  values: unknown[]
}

export interface Message extends Pick<RequestTemplate, 'method' | 'url' | 'headers'> {
  body: string | null
}

const FORM_TYPE = /^application\/x-www-form-urlencoded/i

export const keyOf = (slot: Pick<RequestSlot, 'in' | 'name'>): string => `${slot.in} ${slot.name}`

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

function pairSlots(place: 'query' | 'form', query: string): RequestSlot[] {
  const pairs = new URLSearchParams(query)
  return [...new Set(pairs.keys())].map((name) => ({ in: place, name, values: pairs.getAll(name) }))
}

function jsonSlots(value: unknown, name = ''): RequestSlot[] {
  if (Array.isArray(value) && value.length && !value.some(isContainer))
    return [{ in: 'json', name, array: true, values: value }]
  const members = isContainer(value) ? Object.entries(value) : []
  if (members.length === 0) return [{ in: 'json', name, values: [value] }]
  return members.flatMap(([key, member]) =>
    jsonSlots(member, `${name}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`),
  )
}

/** A request taken apart. It throws if the body is neither a form's nor JSON, or the path is not in UTF-8. */
export function slotsOf({ url, headers, body }: Message): RequestSlot[] {
  const { pathname, search } = new URL(url)
  const steps = pathname.split('/').slice(1)
  const isForm = FORM_TYPE.test(headers['Content-Type'] ?? '')
  return [
    ...steps.map((step, at): RequestSlot => ({ in: 'path', name: `${at + 1}`, values: [decodeURIComponent(step)] })),
    ...pairSlots('query', search),
    ...(!body ? [] : isForm ? pairSlots('form', body) : jsonSlots(JSON.parse(body))),
  ]
}

const pairsText = (slots: RequestSlot[]): string =>
  `${new URLSearchParams(slots.flatMap(({ name, values }) => values.map((value): [string, string] => [name, `${value}`])))}`

function jsonText(slots: RequestSlot[]): string {
  const root: Record<string, unknown> = {}
  for (const { name, array, values } of slots.filter(({ values }) => values.length)) {
    const keys = name.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    const leaf = JSON.parse(JSON.stringify(array && !isContainer(values[0]) ? values : values[0]))
    let holder = root
    for (const [at, key] of keys.entries()) {
      const next = keys[at + 1]
      const known = Object.hasOwn(holder, key) && isContainer(holder[key]) && holder[key]
      const value = next === undefined ? leaf : known || (/^\d+$/.test(next) ? [] : {})
      // Defined, not assigned, since a page may call a member __proto__.
      Object.defineProperty(holder, key, { value, enumerable: true, configurable: true, writable: true })
      holder = value
    }
  }
  // A list of conditions has no gaps for those that were not asked.
  return JSON.stringify(root[''], (_, value) => (Array.isArray(value) ? Object.values(value) : value))
}

/** A request put together. */
export function messageOf({ method, url, headers }: RequestTemplate, slots: RequestSlot[]): Message {
  const within = (place: RequestSlot['in']) => slots.filter((slot) => slot.in === place)
  const path = url.replace(/\/\{(\d+)\}/g, (_, step) => {
    const values = within('path').find(({ name }) => name === step)?.values ?? []
    return values.map((value) => `/${encodeURIComponent(`${value}`)}`).join('')
  })
  const query = pairsText(within('query'))
  const body = within('json').length ? jsonText(within('json')) : pairsText(within('form'))
  return { method, url: query ? `${path}?${query}` : path, headers, body: method === 'POST' ? body : null }
}
