import * as v from 'valibot'
import { InputError } from './input-error.ts'
import { FORMAT_VERSION } from './vocabulary.ts'

const LONGEST_QUOTE = 60

/** Checks a parsed value against one of the versioned formats. An error starts with `place` and names the field. */
export function parseValue<Format extends v.GenericSchema>(
  format: Format,
  value: unknown,
  place: string,
): v.InferOutput<Format> {
  if (v.is(v.object({ formatVersion: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), value)) {
    throw new InputError(
      `${place}: formatVersion is ${value.formatVersion}, and this release reads ${FORMAT_VERSION}. Update Formlens to open it.`,
    )
  }
  const result = v.safeParse(format, value, { abortEarly: true })
  if (result.success) return result.output
  throw new InputError(`${place}: ${describe(result.issues[0])}`)
}

function describe({ path, input, expected, received, type }: v.BaseIssue<unknown>): string {
  const steps = path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
  const field = steps?.join('').replace(/^\./, '') ?? 'the record'
  if (input === undefined) return `${field} is missing`
  const found = received.length > LONGEST_QUOTE ? `${received.slice(0, LONGEST_QUOTE)}…` : received
  return type === 'union'
    ? `${field} has none of the allowed shapes`
    : `${field} is ${found}; expected ${expected ?? type}`
}
