import { writeGenerated } from '../write-generated.ts'
import { lexiconModule } from './sections.ts'

writeGenerated('language/lexicon.generated.ts', 'pack:lexicon', lexiconModule())
