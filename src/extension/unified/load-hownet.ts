import { readHowNet } from '../../language/hownet/read-hownet.ts'
import type { HowNetFiles } from '../library/database.ts'
import { storeHowNet } from '../library/hownet-files.ts'

/** Stores HowNet's two files, once they have been read without fault. */
export async function loadHowNet(files: HowNetFiles): Promise<void> {
  readHowNet(files.glossary, files.sememes)
  await storeHowNet(files)
}
