import { codeOfTable, writeGenerated } from '../write-generated.ts'
import { packCues } from './pack-cues.ts'

const code = `import type { CueTable } from './cue.ts'\nexport const CUE_TABLE: CueTable = ${codeOfTable(packCues())}`
writeGenerated('language/cues/cues.generated.ts', 'pack:cues', code)
