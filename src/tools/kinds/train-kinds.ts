import { writeFileSync } from 'node:fs'
import { corpusPages } from './corpus-pages.ts'
import { crossValidate, FOLDS } from './cross-validate.ts'
import { examplesOn } from './examples.ts'
import { figuresOf } from './figures.ts'
import { fit } from './fit.ts'
import { packTerms } from './pack-terms.ts'
import { packWeights } from './pack-weights.ts'

const terms = packTerms()
const examples = (await corpusPages()).flatMap((page) => examplesOn(page, terms))
const model = { terms, ...packWeights(fit(examples)) }
writeFileSync('src/extract/kind/model.generated.json', `${JSON.stringify(model, null, 2)}\n`)
console.log([`${FOLDS} folds by site`, ...figuresOf(crossValidate(examples))].join('\n'))
