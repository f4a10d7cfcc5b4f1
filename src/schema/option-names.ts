import type { Option } from './control.ts'

/** What each option is asked for by: its text, with its group where another of that text sends something else. */
export function optionNames(options: Option[]): string[] {
  if (!options.some(({ group }) => group)) return options.map(({ text }) => text)
  const firstValues = new Map<string, string>()
  const shared = new Set<string>()
  for (const { text, value } of options) {
    if (!firstValues.has(text)) firstValues.set(text, value)
    if (firstValues.get(text) !== value) shared.add(text)
  }
  return options.map(({ text, group }) => (group && shared.has(text) ? `${text} (${group})` : text))
}
