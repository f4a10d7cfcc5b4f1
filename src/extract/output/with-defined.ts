/** Adds the details that are known, so that a schema has no key without a value. */
export function withDefined<Thing extends object>(thing: Thing, details: Partial<Thing>): Thing {
  for (const key in details) if (details[key] !== undefined) thing[key] = details[key] as Thing[typeof key]
  return thing
}
