import type { Command } from 'commander'
import { type LexiconOptions, withHowNet } from '../domains/options.ts'
import { write } from '../terminal.ts'

export function register(program: Command): void {
  const command = program
    .command('similarity')
    .description('print how alike two words or labels are in meaning, from 0 to 1')
    .argument('<first>')
    .argument('<second>')

  withHowNet(command).action(async (first: string, second: string, options: LexiconOptions) => {
    const { readLexicon } = await import('../domains/read-lexicon.ts')
    const { wordSimilarity } = await import('../../domains/word-similarity.ts')
    await write(`${wordSimilarity(first, second, await readLexicon(options)).toFixed(3)}\n`)
  })
}
