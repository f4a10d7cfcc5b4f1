import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { HowNet } from '../../language/hownet/hownet.ts'
import { readHowNet } from '../../language/hownet/read-hownet.ts'
import { type Lexicon, loadLexicon } from '../../language/lexicon.ts'
import { InputError } from '../../schema/input-error.ts'
import { fileError, readText } from '../files.ts'
import type { LexiconOptions } from './options.ts'

async function readHowNetFolder(folder: string): Promise<HowNet> {
  const names = await readdir(folder).catch((error) => {
    throw fileError(folder, error)
  })
  function read(wanted: string): Promise<string> {
    const name = names.find((name) => name.toLowerCase() === wanted.toLowerCase())
    if (!name) throw new InputError(`${folder}: found no ${wanted}. HowNet needs glossary.dat and WHOLE.DAT.`)
    // The files were first handed out in GBK.
    return readText(join(folder, name), 'gbk')
  }
  return readHowNet(await read('glossary.dat'), await read('WHOLE.DAT'))
}

export const readLexicon = async ({ hownet }: LexiconOptions): Promise<Lexicon> =>
  loadLexicon(hownet === undefined ? undefined : await readHowNetFolder(hownet))
