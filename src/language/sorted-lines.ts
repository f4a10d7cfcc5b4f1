/** What follows the key in a text of sorted "key:rest" lines. It is searched in place, so nothing is built at load. */
export function lineAfter(text: string, key: string): string | undefined {
  let [low, high] = [0, text.length - 1]
  while (low < high) {
    const start = text.lastIndexOf('\n', (low + high) >> 1) + 1
    const colon = text.indexOf(':', start)
    const end = text.indexOf('\n', colon)
    const head = text.slice(start, colon)
    if (head === key) return text.slice(colon + 1, end)
    if (head < key) low = end
    else high = start - 1
  }
  return undefined
}

/** The text that `lineAfter` searches. */
export const sortedLines = (entries: ReadonlyMap<string, string>): string =>
  `${[...entries.keys()]
    .sort()
    .map((key) => `\n${key}:${entries.get(key)}`)
    .join('')}\n`
