import { announceChange } from './changes.ts'
import { type HowNetFiles, openLibrary } from './database.ts'

export const storedHowNet = async () => (await openLibrary()).get('settings', 'hownet')

export const hasHowNet = async () => (await (await openLibrary()).count('settings', 'hownet')) > 0

/** Null removes them. */
export async function storeHowNet(files: HowNetFiles | null): Promise<void> {
  const library = await openLibrary()
  await (files ? library.put('settings', files, 'hownet') : library.delete('settings', 'hownet'))
  announceChange([])
}
