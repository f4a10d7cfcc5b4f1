import { scoreOf } from '../../language/weights.ts'
import type { AttributeTerms } from '../concepts/evidence.ts'
import type { DomainModel } from '../model/model.ts'
import { type FormContext, featuresOf } from './features.ts'

export const positionOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores))

/** The position of the form's domain in the model; that of the general one when it has none. */
export function classifyCombined(model: DomainModel, form: readonly AttributeTerms[], context: FormContext): number {
  return positionOfBest(featuresOf(model, form, context).map((features) => scoreOf(features, model.domainWeights)))
}
