import { InputError } from '../../schema/input-error.ts'
import { METHODS, type Method } from '../../schema/vocabulary.ts'
import { jointPairing } from './joint.ts'
import { codeAndLayout, elementBased, textBased } from './papers.ts'
import type { Pairing } from './target.ts'
import { WEIGHTS } from './weights.generated.ts'

export function pairingOf(method: Method): Pairing {
  if (!METHODS.includes(method))
    throw new InputError(`There is no method "${method}". The methods are ${METHODS.join(', ')}.`)
  return method === 'joint' ? jointPairing(WEIGHTS) : { rules: codeAndLayout, tb: textBased, eb: elementBased }[method]
}
