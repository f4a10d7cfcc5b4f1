import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { fileError } from '../files.ts'

const cookieFormat = v.looseObject({
  name: v.string(),
  value: v.string(),
  domain: v.pipe(v.string(), v.nonEmpty()),
  path: v.optional(v.string(), '/'),
  expires: v.optional(v.number(), -1),
  httpOnly: v.optional(v.boolean(), false),
  secure: v.optional(v.boolean(), false),
  sameSite: v.optional(v.picklist(['Strict', 'Lax', 'None']), 'Lax'),
})

const originFormat = v.looseObject({
  origin: v.pipe(v.string(), v.url()),
  localStorage: v.optional(v.array(v.object({ name: v.string(), value: v.string() })), []),
})

const stateFormat = v.object({ cookies: v.array(cookieFormat), origins: v.optional(v.array(originFormat), []) })

/** The cookies and storage of a signed-in browser, as Playwright saves them. */
export type StorageState = v.InferOutput<typeof stateFormat>

/** The messages of JSON.parse and of valibot quote what they were given, so neither is passed on. */
export function readStorageState(path: string): StorageState {
  try {
    const { success, output, issues } = v.safeParse(stateFormat, JSON.parse(readFileSync(path, 'utf8')))
    if (success) return output
    throw new Error(
      `this is not a Playwright storage state: "${v.getDotPath(issues[0]) ?? 'cookies'}" is missing or wrong.`,
    )
  } catch (error) {
    throw fileError(`--storage-state ${path}`, error instanceof SyntaxError ? new Error('this is not JSON.') : error)
  }
}
