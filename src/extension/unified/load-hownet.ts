import { readHowNet } from '../../language/hownet/read-hownet.ts'
import { storeHowNet } from '../library/hownet-files.ts'

/** Stores HowNet's two files, once they have been read without fault. */
export async function loadHowNet(glossary: Blob, sememes: Blob): Promise<void> {
  const files = { glossary: await glossary.text(), sememes: await sememes.text() }
  readHowNet(files.glossary, files.sememes)
  await storeHowNet(files)
}
