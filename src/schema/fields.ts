import * as v from 'valibot'

/** Attaches the sentence that the published JSON Schema shows for a field. */
export const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description))

export const text = v.string()
export const textOrNull = v.nullable(v.string())
export const position = v.pipe(v.number(), v.integer(), v.minValue(0))
export const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

/** A yes or no that is left out when it is no. */
export const flag = (description: string) => v.optional(described(v.boolean(), description))

export const note = (description: string) => v.optional(described(text, description))

export const bound = v.optional(v.union([v.number(), text]))
export const rangeFormat = described(
  v.object({ min: bound, max: bound, step: v.optional(v.number()) }),
  'The values that are accepted: numbers, or dates and times in ISO 8601',
)
