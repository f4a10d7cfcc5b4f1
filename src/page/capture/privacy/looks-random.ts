const UUID_OR_NUMBER = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{20}/i
const HEX = /^(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]+$/i
const CHANGE = /[a-z](?=[A-Z0-9])|[A-Z](?=[0-9])|[0-9](?=[A-Za-z])|[A-Z]{2}(?=[a-z])/g
const NAME = /^([A-Z]?[a-z]{2,}\d*)+$/

/** Whether a text holds a stretch of this length that no person would write: a hash, a UUID, base64. */
export function looksRandom(text: string, shortest = 16): boolean {
  if (text.length < shortest) return false
  if (UUID_OR_NUMBER.test(text)) return true
  return (text.slice(0, 400).match(/[A-Za-z0-9+_-]+/g) ?? []).some((stretch) => {
    if (stretch.length < shortest) return false
    const pieces = stretch.split(/[+_-]/)
    if (pieces.some((piece) => piece.length >= shortest && HEX.test(piece))) return true
    // Words and names change between letters, digits and capitals seldom; random text does at every other step.
    const changes = stretch.match(CHANGE)?.length ?? 0
    return changes >= 3 && changes * 4 >= stretch.length && !pieces.every((piece) => NAME.test(piece.slice(0, 24)))
  })
}
