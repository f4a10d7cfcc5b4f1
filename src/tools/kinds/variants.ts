import type { KindFeatures } from '../../extract/kind/evidence.ts'
import { featuresOf } from '../../extract/kind/features.ts'
import { CODE_ZONES, SEEN_ZONES, type Zone } from '../../extract/kind/wording.ts'

/** The form as it would be if we knew none of the words in these zones. */
export function without(evidence: KindFeatures, zones: readonly Zone[]): KindFeatures {
  const wording = evidence.wording.filter(({ zone }) => !zones.includes(zone))
  return { ...evidence, wording, rules: evidence.rules.filter(({ rule }) => !rule.endsWith('-words')) }
}

/** Each form also teaches what it would look like alone, in an unknown language, with meaningless names, and on a scripted page. */
export function variantsOf(evidence: KindFeatures): { features: string[]; weight: number }[] {
  return [
    { features: featuresOf(evidence), weight: 1 },
    ...(evidence.surroundings.length ? [{ features: featuresOf({ ...evidence, surroundings: [] }), weight: 0.3 }] : []),
    { features: featuresOf(without(evidence, SEEN_ZONES)), weight: 0.3 },
    { features: featuresOf(without(evidence, CODE_ZONES)), weight: 0.25 },
    { features: featuresOf({ ...without(evidence, CODE_ZONES), sending: ['formless'] }), weight: 0.2 },
    {
      features: featuresOf({ ...without(evidence, ['action', 'hidden', 'formCode']), sending: ['unaddressed'] }),
      weight: 0.2,
    },
    { features: featuresOf(without(evidence, [...SEEN_ZONES, ...CODE_ZONES])), weight: 0.1 },
  ]
}
