import { InputError } from '../../schema/input-error.ts'
import { METHODS, type Method } from '../../schema/vocabulary.ts'
import type { WeightTable } from '../weights.ts'
import { jointPairing } from './joint.ts'
import { codeAndLayout, elementBased, textBased } from './papers.ts'
import type { Pairing } from './target.ts'

export function pairingOf(method: Method, weights: WeightTable): Pairing {
  if (!METHODS.includes(method))
    throw new InputError(`There is no method "${method}". The methods are ${METHODS.join(', ')}.`)
  return method === 'joint' ? jointPairing(weights) : { rules: codeAndLayout, tb: textBased, eb: elementBased }[method]
}
