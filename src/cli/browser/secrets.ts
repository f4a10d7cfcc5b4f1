import { unescape as percentDecode } from 'node:querystring'
import { isTokenName } from '../../page/capture/privacy/constants.ts'
import { looksRandom } from '../../page/capture/privacy/looks-random.ts'
import type { Form, PageSchema } from '../../schema/page-schema.ts'
import type { StorageState } from './storage-state.ts'

/** Anything shorter may be a word or a code of the site's as well. */
const SHORTEST = 12

interface Stored {
  name: string
  value: string
  httpOnly?: boolean
}

/** As against a preference, such as `sort=price_ascending`. */
const isSecret = ({ name, value, httpOnly }: Stored): boolean =>
  value.length >= SHORTEST &&
  (isTokenName(name) || looksRandom(value, SHORTEST) || (!!httpOnly && /\P{L}/u.test(value)))

/** The values that make up a sign-in. A page may repeat them anywhere, under any name. */
export class Secrets {
  readonly #spellings: string[]

  /** `renewed` are the cookies that the site has set since. */
  constructor(state?: StorageState, renewed: Stored[] = []) {
    const stored = state ? [...state.cookies, ...renewed, ...state.origins.flatMap((it) => it.localStorage)] : []
    const values = stored.filter(isSecret).map(({ value }) => value)
    this.#spellings = [...new Set(values.flatMap((value) => [value, percentDecode(value), encodeURIComponent(value)]))]
  }

  areIn = (text: string): boolean => this.#spellings.some((secret) => text.includes(secret))

  /** A copy of plain data without them. */
  cutFrom<Data>(data: Data): Data {
    if (!this.#spellings.length) return data
    const cut = (text: string) => this.#spellings.reduce((rest, secret) => rest.replaceAll(secret, ''), text)
    return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'string' ? cut(value) : value))
  }

  /** What is left out is never sent wrong: a form that held one runs in its page alone. */
  withholdFrom(schema: PageSchema): PageSchema {
    for (const form of schema.forms) if (this.areIn(JSON.stringify(form))) this.#withhold(form)
    return this.cutFrom(schema)
  }

  #withhold({ controls, submission, subforms = [] }: Form): void {
    for (const control of controls)
      if (this.areIn(control.value ?? '')) Object.assign(control, { value: undefined, token: true })
    for (const own of [submission, ...subforms.map((it) => it.submission)]) {
      for (const entry of own.entries) if ('value' in entry && this.areIn(entry.value ?? '')) entry.value = null
      Object.assign(own, {
        replay: 'browser',
        withheld: true,
        reason: own.reason ?? 'It repeats a value of the sign-in.',
      })
    }
  }
}
