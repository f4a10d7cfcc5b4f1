import { Phrase } from '../../language/cues/phrase.ts'
import { nameWords } from '../../language/words.ts'
import { isButton } from '../../schema/control-types.ts'
import { attributeOf, textOf } from './dom.ts'
import type { Found } from './find-controls.ts'

/** A quick guess, from markup alone, at whether controls make a search form. */
function searchScore(group: Found[], speaksOfSearch: (words: string) => boolean): number {
  const { owner } = group[0] as Found
  const clues = group.slice(0, 20).map(({ element, type, name }) => {
    const caption = isButton(type) ? (attributeOf(element, 'value') ?? textOf(element)) : type
    return `${caption} ${name ?? ''} ${attributeOf(element, 'placeholder') ?? ''}`
  })
  const action = owner ? `${attributeOf(owner, 'action') ?? ''} ${attributeOf(owner, 'role') ?? ''}` : ''
  const gets = owner !== null && attributeOf(owner, 'method')?.toLowerCase() !== 'post'
  return 2 * Number([action, ...clues].some(speaksOfSearch)) + Number(gets)
}

/** Keeps `most` controls, those of the likeliest search forms first. */
export function keepLikeliest(controls: Found[], most: number): Found[] {
  const groups = new Map<unknown, Found[]>()
  for (const [at, control] of controls.entries()) {
    // Controls without a form are judged in stretches.
    const key = control.owner ?? at >> 4
    const group = groups.get(key)
    if (group) group.push(control)
    else groups.set(key, [control])
  }
  const verdicts = new Map<string, boolean>()
  const speaksOfSearch = (clue: string): boolean => {
    const verdict = verdicts.get(clue) ?? new Phrase(nameWords(clue).join(' ')).has('search')
    verdicts.set(clue, verdict)
    return verdict
  }
  const ranked = [...groups.values()]
    .map((group) => ({ group, score: searchScore(group, speaksOfSearch) }))
    .sort((a, b) => b.score - a.score || a.group.length - b.group.length)
  // A form that is cut short keeps its buttons.
  const buttonsFirst = (group: Found[]) => group.toSorted((a, b) => Number(isButton(b.type)) - Number(isButton(a.type)))
  const kept = new Set(ranked.flatMap(({ group }) => buttonsFirst(group)).slice(0, most))
  return controls.filter((control) => kept.has(control))
}
