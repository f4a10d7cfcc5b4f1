import { randomUUID } from 'node:crypto'
import { access, constants, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { fileError } from '../files.ts'

/** Throws if `writePrivately` is bound to fail, or would replace a folder or a device. */
export async function checkWritable(path: string): Promise<void> {
  try {
    await access(dirname(path), constants.W_OK)
    const entry = await stat(path).catch(() => undefined)
    if (entry?.isFile() === false) throw new Error('this is not a file.')
  } catch (error) {
    throw fileError(path, error)
  }
}

/** Through a new file, since an old one keeps its mode, and whoever has it open could read on. */
export async function writePrivately(path: string, text: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`
  try {
    await writeFile(draft, text, { flag: 'wx', mode: 0o600 })
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw fileError(path, error)
  }
}
