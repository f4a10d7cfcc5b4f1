import { readFileSync } from 'node:fs'
import { wordSimilarity } from '../../domains/word-similarity.ts'
import { hownetSimilarity } from '../../language/hownet/hownet-similarity.ts'
import { readHowNet } from '../../language/hownet/read-hownet.ts'
import { loadLexicon } from '../../language/lexicon.ts'
import { CORPUS } from '../train/corpus.ts'
import { rankCorrelation } from './rank-correlation.ts'

const read = (name: string) => readFileSync(`${CORPUS}/../hownet/${name}`, 'utf8')

/** How well each measure ranks the word pairs that people have scored. */
export async function hownetFigures(): Promise<string> {
  const hownet = readHowNet(read('glossary.dat'), read('WHOLE.DAT'))
  const [without, withHowNet] = [await loadLexicon(), await loadLexicon(hownet)]
  const pairs = read('wordsim-297.txt')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
  const known = pairs.filter((pair) => pair.slice(0, 2).every((word) => hownet.definitions(word).length))

  function line(name: string, among: string[][], similarity: (a: string, b: string) => number): string {
    const ours = among.map(([a = '', b = '']) => similarity(a, b))
    const rho = rankCorrelation(
      ours,
      among.map((pair) => Number(pair[2])),
    )
    return `${name}: ρ ${rho.toFixed(3)} on ${among.length} pairs, ${ours.filter(Boolean).length} of them scored above 0`
  }
  const bySememes = (a: string, b: string) => hownetSimilarity(hownet, hownet.definitions(a), hownet.definitions(b))
  return [
    line('HowNet sememes, pairs in its glossary', known, bySememes),
    line('HowNet sememes', pairs, bySememes),
    line('formlens similarity --hownet', pairs, (a, b) => wordSimilarity(a, b, withHowNet)),
    line('formlens similarity', pairs, (a, b) => wordSimilarity(a, b, without)),
  ].join('\n')
}
