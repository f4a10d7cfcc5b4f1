import { writeGenerated } from '../write-generated.ts'
import { calibrated } from './calibrate.ts'
import { corpusPages } from './corpus-pages.ts'
import { crossValidate, FOLDS } from './cross-validate.ts'
import { examplesOn } from './examples.ts'
import { figuresOf } from './figures.ts'
import { fit } from './fit.ts'
import { packTerms } from './pack-terms.ts'
import { packWeights } from './pack-weights.ts'
import { writtenPages } from './written-pages.ts'

const terms = packTerms()
const examples = [...(await corpusPages()), ...(await writtenPages())].flatMap((page) => examplesOn(page, terms))
const trials = calibrated(crossValidate(examples))
const model = { terms, ...packWeights(fit(examples)), step: trials[0]?.model.step }
writeGenerated('extract/kind/model.generated.ts', 'train:kinds', `export const KIND_MODEL = ${JSON.stringify(model)}`)
console.log([`${FOLDS} folds by site`, ...figuresOf(trials)].join('\n'))
