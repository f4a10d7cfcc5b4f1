import { words } from '../language/words.ts'
import type { Control } from '../schema/control.ts'
import type { Site } from '../schema/unified-interface.ts'
import { linkIn } from './asked.ts'
import type { Setting, Settings } from './plan/plan.ts'
import { encodePair } from './request/body.ts'

/** What a page asked of its server. */
export interface SentRequest {
  url: string
  body?: string
}

/** How a value shows in a request, whether the form or a script sent it. */
export interface Trace {
  /** The parameter that is known to carry it. */
  name: string | null
  /** Any of these will do. */
  values: string[]
  /** The pair as the form would write it, since only UTF-8 can be decoded here. */
  written?: string
  /** Parameters and path segments that stand for something else. Absent if no other name may carry it. */
  taken?: string[]
  /** It chooses a field or an operator, which a site may write into a name: `price__gte=5`. */
  mayName?: boolean
}

/** A name and its value. A path segment is named by itself, after a slash. */
type Parameter = [name: string, value: string]

/** Too common to tell anything under a name that is not the control's. */
const COMMON = /^(.?|on|true|yes|no|all)$/

const keyOf = (text: string): string => words(text).join(' ') || text.trim()

const inQuery = (query: string): Parameter[] => [...new URLSearchParams(query)]

function inJson(value: unknown, name: string): Parameter[] {
  if (value === null || typeof value !== 'object') return [[name, String(value ?? '')]]
  return Object.entries(value).flatMap(([key, inner]) => inJson(inner, Array.isArray(value) ? name : key))
}

function inBody(body: string): Parameter[] {
  try {
    return inJson(JSON.parse(body), '')
  } catch {
    return inQuery(body)
  }
}

/** An application's route after the # is an address of its own. */
function inAddress(url: string): Parameter[] {
  return url
    .replace(/^\w+:\/\/[^/?#]*/, '')
    .split('#')
    .flatMap((part) => {
      const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(part) ?? []
      const segments = path.split('/').filter(Boolean)
      return [
        ...segments.flatMap((segment) => inQuery(segment.includes('=') ? segment : `/${segment}=${segment}`)),
        ...inQuery(query),
      ]
    })
}

export function carries({ url, body = '' }: SentRequest, { name, values, written, taken, mayName }: Trace): boolean {
  if (written && `${url}&${body}`.split(/[?&#]/).includes(written)) return true
  const keys = values.map(keyOf).filter(Boolean)
  return [...inAddress(url), ...inBody(body)].some(([own, value]) => {
    const held = ` ${mayName && value ? keyOf(`${own} ${value}`) : keyOf(value)} `
    const mayCarry = (key: string) => own === name || (taken && !taken.includes(own) && !COMMON.test(key))
    return keys.some((key) => mayCarry(key) && held.includes(` ${key} `))
  })
}

/** What tells a link from the others of its filter. */
export function tracesOfLink({ name, options = [] }: Control, url: string): Trace[] {
  const others = options.flatMap((option) => (option.url && option.url !== url ? [inAddress(option.url)] : []))
  const isShared = ([own, value]: Parameter) =>
    own !== name && others.every((other) => other.some((it) => it[0] === own && it[1] === value))
  return inAddress(url)
    .filter((parameter) => parameter[1] && !isShared(parameter))
    .map(([own, value]) => ({ name: own, values: [value] }))
}

/** Each value that a setting sends, as the form would write it and then in its other spellings. */
function valuesOf({ value, label }: Control, setting: Setting): (string | null | undefined)[][] {
  if ('text' in setting) return setting.lastDay ? [[setting.day], [setting.lastDay]] : [[setting.text, setting.day]]
  if ('checked' in setting) return setting.checked ? [[value ?? 'on', label, 'true']] : []
  return 'awaited' in setting ? setting.awaited : setting.options.map((option) => [option.value, option.text])
}

/** A request holds a setting if it carries all of these. There are none for one that sends nothing, such as "Any". */
export function tracesOf({ url, schema }: Site, control: Control, settings: Settings): Trace[] {
  const setting = settings[control.id] as Setting
  const link = linkIn(control, setting)
  if (link) return tracesOfLink(control, link)
  const { name } = control
  const attribute = schema.attributes.find(({ controls }) => controls.includes(control.id))
  const duty = attribute?.members?.find((member) => member.control === control.id)?.duty
  const others = schema.controls.filter(({ id, type }) => type !== 'hidden' && !attribute?.controls.includes(id))
  const paths = [url, schema.action ?? ''].flatMap(inAddress).flatMap(([own]) => (own.startsWith('/') ? own : []))
  // A menu without a name may write its choice among the keywords: `q=crash label:bug`.
  function mayHold({ id }: Control, value: string): boolean {
    const typed = settings[id]
    return !name && typed !== undefined && 'text' in typed && !mentions(typed.text, value)
  }
  return valuesOf(control, setting).flatMap(([value, ...spellings]) => {
    if (!value) return []
    return {
      name,
      values: [value, ...spellings.flatMap((it) => it || [])],
      written: name ? encodePair({ name, value }, schema.submission.encoding) : undefined,
      taken: [...others.flatMap((other) => (mayHold(other, value) ? [] : (other.name ?? []))), ...paths],
      mayName: duty === 'field' || duty === 'operator',
    }
  })
}

/** Whether a text has each word of another. Chinese has no spaces, and a site may inflect, so parts of words count. */
export function mentions(text: string, wanted: string): boolean {
  const held = words(text).join(' ')
  return words(wanted).every((word) => held.includes(word))
}

export const mostMention = (records: { text: string }[], texts: string[]): boolean =>
  2 * records.filter(({ text }) => texts.some((typed) => mentions(text, typed))).length > records.length
