import { relative } from 'node:path'
import { fileURLToPath } from 'node:url'

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

/** A file as a person would name it from here; any other address as it is. */
export function shortAddress(address: string): string {
  try {
    const path = fileURLToPath(address)
    const fromHere = relative('.', path) || '.'
    return fromHere.startsWith('..') ? path : fromHere
  } catch {
    return address
  }
}
