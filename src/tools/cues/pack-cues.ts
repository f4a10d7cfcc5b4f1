import type { Cue, CueTable } from '../../language/cues/cue.ts'
import { en } from '../../language/cues/en.ts'
import { otherLanguages } from '../../language/cues/other-languages.ts'
import { zh } from '../../language/cues/zh.ts'
import { byHash, packLists } from '../../language/pack-table.ts'

export function packCues(): CueTable {
  const languages = [en, otherLanguages, zh]
  const cues = [...new Set(languages.flatMap((language) => Object.keys(language) as Cue[]))]
  const byPhrase = new Map<string, Set<number>>()
  cues.forEach((cue, position) => {
    for (const phrase of languages.flatMap((language) => language[cue]?.split('|') ?? []))
      byPhrase.set(phrase, (byPhrase.get(phrase) ?? new Set<number>()).add(position))
  })
  return { ...packLists(byHash(byPhrase)), cues }
}
