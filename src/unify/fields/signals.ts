import { phraseSimilarity } from '../../domains/semantic/phrase.ts'
import { commonRun } from '../../language/common-run.ts'
import { covered, isSameStem, isSameWord, type Meaning, wordLikeness } from '../../language/meaning/meaning.ts'
import { cosine } from '../../language/meaning/vectors.ts'
import { conversionFactor } from '../../language/values/units.ts'
import { type Features, scoreOf } from '../../language/weights.ts'
import type { Matcher } from '../matcher.ts'
import type { SiteAttribute } from '../site-attribute.ts'
import { type Profile, profileOf } from './profile.ts'

const alike = (a: Meaning | undefined, b: Meaning | undefined) => Math.max(0, cosine(a?.vector, b?.vector))
const bothWays = (a: Meaning, b: Meaning, by: Parameters<typeof covered>[2]) => [covered(a, b, by), covered(b, a, by)]

function shared(a: ReadonlyMap<string, number>, b: ReadonlyMap<string, number>): number {
  let sum = 0
  for (const [key, chance] of a) sum += chance * (b.get(key) ?? 0)
  return sum
}

const totalOf = ({ chances }: Profile) => [...chances.values()].reduce((sum, chance) => sum + chance, 0)
const countShared = (a: Profile, b: Profile) => [...a.values].filter((value) => b.values.has(value)).length

/** The words in which two labels differ, if they share others: "Filing date" and "Hearing date". */
function contrastOf({ label: a }: Profile, { label: b }: Profile): [Meaning, Meaning] | undefined {
  const restOf = ({ words }: Meaning, other: Meaning): Meaning => ({
    words: words.filter((word) => !other.words.some((its) => isSameWord(word, its))),
    vector: undefined,
  })
  const [restA, restB] = [restOf(a, b), restOf(b, a)]
  return restA.words.length && restB.words.length && restA.words.length < a.words.length ? [restA, restB] : undefined
}

/** What no likeness makes up for, since a search would then be sent wrong. */
const contradict = (a: Profile, b: Profile): boolean =>
  (a.input === 'tick') !== (b.input === 'tick') ||
  (a.input === 'tick' && a.isNegated !== b.isNegated) ||
  (a.end !== undefined && b.end !== undefined && a.end !== b.end && !(a.isBound && b.isBound)) ||
  (a.named !== undefined && b.named !== undefined && a.named !== b.named && contrastOf(a, b) !== undefined) ||
  (a.numbers !== '' && b.numbers !== '' && a.numbers !== b.numbers)

/** A quick guess at which pairs are worth their signals. */
export const roughLikeness = (a: Profile, b: Profile): number =>
  alike(a.label, b.label) +
  cosine(a.gist, b.gist) +
  shared(a.chances, b.chances) +
  Number(a.phrase.whole.key === b.phrase.whole.key)

/** What speaks for and against two attributes meaning the same. Each signal is from 0 to 1. */
function signalsOf(a: Profile, b: Profile, { lexicon }: Matcher): Features {
  const signals: Features = [['any pair', 1]]
  const add = (name: string, value: number | boolean | undefined): void => {
    if (value && Number(value) > 0) signals.push([name, Number(value)])
  }
  const [keyA, keyB] = [a.phrase.whole.key, b.phrase.whole.key]
  const sameWords = bothWays(a.label, b.label, isSameWord)
  const likeWords = bothWays(a.label, b.label, wordLikeness)
  const [headA, headB] = [a.label.words.at(-1), b.label.words.at(-1)]
  // Unknown words have no vectors, and are still the same as themselves.
  const labels = Math.max(alike(a.label, b.label), Math.min(...sameWords))
  const gist = a.gist && b.gist ? Math.max(0, cosine(a.gist, b.gist)) : labels
  add('same label', keyA !== '' && keyA === keyB)
  add('no label', keyA === '' || keyB === '')
  add('same words', Math.min(...sameWords))
  add('same words in the shorter', Math.max(...sameWords))
  const sameStems = bothWays(a.label, b.label, isSameStem)
  add('same stems', Math.min(...sameStems))
  add('same stems in the shorter', Math.max(...sameStems))
  add('like words', Math.min(...likeWords))
  add('like words in the shorter', Math.max(...likeWords))
  add('like last words', headA && headB && wordLikeness(headA, headB))
  add('like labels', labels)
  add('very like labels', 2 * labels - 1)
  add('like gist', gist)
  add('very like words', Math.max(...bothWays(a.label, b.label, (x, y) => 2 * wordLikeness(x, y) - 1)))
  const contrast = contrastOf(a, b)
  add('contrast', contrast && 1 - Math.max(...bothWays(...contrast, wordLikeness)))
  add('same letters', Math.min(keyA.length, keyB.length) > 1 && commonRun(keyA, keyB) ** (a.isChinese ? 1 : 2))
  add('synonyms', phraseSimilarity(a.phrase, b.phrase, lexicon) ** 2)
  add('two languages', a.isChinese !== b.isChinese)
  add('two languages, like labels', a.isChinese !== b.isChinese && labels)
  add('same name', Math.min(...bothWays(a.name, b.name, isSameWord)))
  add('name in label', Math.max(covered(a.name, b.label, isSameWord), covered(b.name, a.label, isSameWord)))

  add('same options', countShared(a, b) / Math.sqrt(a.values.size * b.values.size))
  if (a.input === 'list' && b.input === 'list') {
    add('same words in options', Math.max(...bothWays(a.options, b.options, isSameWord)))
    add('like options', alike(a.options, b.options))
  } else add('label like options', Math.max(alike(a.label, b.options), alike(a.options, b.label)))

  add([a.input, b.input].sort().join(' and '), true)
  add('ticks, like gist', a.input === 'tick' && gist)
  if (a.unit && b.unit) add(a.unit === b.unit || conversionFactor(a.unit, b.unit) ? 'same unit' : 'other unit', true)
  if (a.end && b.end) add(a.end === b.end ? 'same end' : 'other end', true)
  add('one negated', a.isNegated !== b.isNegated)

  const sameConcept = shared(a.chances, b.chances)
  add('same concept', sameConcept)
  add('other concept', totalOf(a) * totalOf(b) - sameConcept)
  // Cuisine and Course are of one kind and differ, while one site's City may well be another's Postal code.
  if (a.named && b.named && a.named !== b.named)
    add(a.named.shape === 'place' && b.named.shape === 'place' ? 'places named apart' : 'named apart', true)
  else add('same kind', shared(a.kinds, b.kinds) - sameConcept)

  // Ticks stand in any order.
  if (a.input === 'tick') return signals
  add('apart in order', Math.abs(a.place - b.place))
  if (a.input === b.input && a.turn !== undefined && b.turn !== undefined)
    add(a.input === 'date' ? 'dates out of turn' : 'out of turn', Math.abs(a.turn - b.turn))
  add('both first', !a.place && !b.place && a.input === b.input)
  add('main boxes', !a.place && !b.place && a.input === b.input && (a.mainBox + b.mainBox) / 2)
  add('like neighbour before', alike(a.before, b.before) ** 2)
  add('like neighbour after', alike(a.after, b.after) ** 2)
  return signals
}

/** None for a pair that cannot match. */
export function featuresOfPair(first: SiteAttribute, second: SiteAttribute, matcher: Matcher): Features | undefined {
  const [a, b] = [profileOf(first, matcher), profileOf(second, matcher)]
  return contradict(a, b) ? undefined : signalsOf(a, b, matcher)
}

/** The log odds that two attributes match. Each pair is worked out once. */
export function pairScorer(matcher: Matcher): (a: SiteAttribute, b: SiteAttribute) => number {
  const scores = new Map<SiteAttribute, Map<SiteAttribute, number>>()
  return (a, b) => {
    const known = scores.get(a)?.get(b) ?? scores.get(b)?.get(a)
    if (known !== undefined) return known
    const features = featuresOfPair(a, b, matcher)
    const score = features ? scoreOf(features, matcher.weights) : Number.NEGATIVE_INFINITY
    scores.set(a, (scores.get(a) ?? new Map()).set(b, score))
    return score
  }
}
