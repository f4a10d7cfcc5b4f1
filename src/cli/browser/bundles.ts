import { readFileSync } from 'node:fs'

const sources = new Map<string, string>()

/** The source of a built page script. Those lie in dist/, and this code runs from dist/cli/. */
export function bundle(
  name: 'page' | 'results' | 'highlight' | 'rehearsal' | 'look-inside' | 'agent' | 'watcher',
): string {
  const source = sources.get(name) ?? readFileSync(new URL(/* @vite-ignore */ `../${name}.js`, import.meta.url), 'utf8')
  sources.set(name, source)
  return source
}
