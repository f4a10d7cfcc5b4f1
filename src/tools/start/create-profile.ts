import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, realpath, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'

/** A new profile starts with the extension pinned, or Chrome would hide its button in a menu. */
export async function createProfile(profile: string, extension: string): Promise<void> {
  const preferences = join(profile, 'Default', 'Preferences')
  if (existsSync(preferences)) return
  await mkdir(dirname(preferences), { recursive: true })
  await writeFile(preferences, JSON.stringify({ extensions: { pinned_extensions: [await unpackedId(extension)] } }))
}

/** Chrome names an unpacked extension by the hash of its path, written in the letters a to p. */
async function unpackedId(extension: string): Promise<string> {
  const path = Buffer.from(await realpath(extension), process.platform === 'win32' ? 'utf16le' : 'utf8')
  const digits = createHash('sha256').update(path).digest('hex').slice(0, 32)
  return digits.replace(/./g, (digit) => (Number.parseInt(digit, 16) + 10).toString(26))
}
