import { dirname, relative } from 'node:path/posix'
import type { Weights, WeightTable } from '../../extract/weights.ts'
import { writeGenerated } from '../write-generated.ts'

/** Writes a module under src/ with one feature a line, for people to read. */
export function writeWeights(path: string, constant: string, weights: Weights | WeightTable, comment?: string): void {
  const type = Object.values(weights).some(Array.isArray) ? 'WeightTable' : 'Weights'
  const from = relative(dirname(path), 'language/weights.ts').replace(/^(?!\.)/, './')
  const lines = [
    `import type { ${type} } from '${from}'\n`,
    ...(comment ? [`/** ${comment} */`] : []),
    `export const ${constant}: ${type} = {`,
    ...Object.entries(weights).map(([name, weight]) => `  ${JSON.stringify(name)}: ${JSON.stringify(weight)},`),
    '}',
  ]
  writeGenerated(path, 'train', lines.join('\n'))
}
