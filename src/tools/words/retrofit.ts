import { cosine, meanOf, type Vector } from '../../language/meaning/vectors.ts'

const ROUNDS = 2
/** How much a word's synonyms count together, against the word itself. */
const PULL = 1.5

/**
 * Draws each word towards its synonyms, after Faruqui and others (2015). Vectors from running text put "wine" as near to
 * "winery" as "host" is to "presenter". A synonym counts by how often it is listed, and how near it was to begin with.
 */
export function retrofitted(
  vectors: ReadonlyMap<string, Vector>,
  sets: readonly string[][],
): ReadonlyMap<string, Vector> {
  const links = new Map([...vectors.keys()].map((key) => [key, new Map<string, number>()]))
  for (const set of sets) {
    const known = [...new Set(set)].filter((key) => vectors.has(key))
    for (const key of known) {
      for (const other of known.filter((other) => other !== key)) {
        const strength = Math.max(0.05, cosine(vectors.get(key), vectors.get(other))) / (known.length - 1)
        links.get(key)?.set(other, (links.get(key)?.get(other) ?? 0) + strength)
      }
    }
  }
  let fitted = vectors
  for (let round = 0; round < ROUNDS; round++) {
    const last = fitted
    fitted = new Map(
      [...vectors].map(([key, vector]) => {
        const own = [...(links.get(key) ?? [])]
        const total = own.reduce((sum, [, strength]) => sum + strength, 0.2)
        const synonyms = own.map(([other, strength]) => ({
          vector: last.get(other),
          weight: (PULL * strength) / total,
        }))
        return [key, meanOf([{ vector, weight: 1 }, ...synonyms]) ?? vector]
      }),
    )
  }
  return fitted
}
