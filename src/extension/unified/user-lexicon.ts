import { readHowNet } from '../../language/hownet/read-hownet.ts'
import { type Lexicon, loadLexicon } from '../../language/lexicon.ts'
import { onChange } from '../library/changes.ts'
import { storedHowNet } from '../library/hownet-files.ts'

let lexicon: Promise<Lexicon> | undefined

onChange((ids) => {
  if (ids.length === 0) lexicon = undefined
})

/** WordNet, and HowNet if the user has loaded it. Read when first needed. */
export function userLexicon(): Promise<Lexicon> {
  lexicon ??= storedHowNet().then((files) => loadLexicon(files && readHowNet(files.glossary, files.sememes)))
  return lexicon
}
