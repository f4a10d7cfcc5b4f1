// Prints the cross-validated figures of the three classifiers and of matching, and HowNet's rank correlation.
import { MODELS } from '../../extract/models.ts'
import { loadLexicon } from '../../language/lexicon.ts'
import { crossValidate } from './cross-validate.ts'
import { corpusExamples } from './examples.ts'
import { perDomainTable, summaryTable } from './figures.ts'
import { hownetFigures } from './hownet-figures.ts'
import { withoutTermsOf } from './leave-out.ts'
import { readVocabulary } from './read-vocabulary.ts'

const section = (title: string, ...parts: string[]) => console.log([`## ${title}`, ...parts, ''].join('\n\n'))

section('Word similarity against people', await hownetFigures())

const [written, examples, lexicon] = [readVocabulary(), await corpusExamples(MODELS), await loadLexicon()]

const folds = crossValidate(() => written, examples, lexicon)
section(
  'Five folds by site (optimistic: the vocabulary and the rules were written with the corpus in view)',
  perDomainTable(folds),
  summaryTable(folds),
)

const unseen = crossValidate((test, training) => withoutTermsOf(test, training, written), examples, lexicon)
section('The same, without the terms that only the tested fold uses (pessimistic)', summaryTable(unseen))
