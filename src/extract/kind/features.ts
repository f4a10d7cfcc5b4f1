import type { KindFeatures } from './evidence.ts'
import { type Theme, themeOf } from './topic.ts'
import type { Zone } from './wording.ts'

// Zones that say the same sort of thing share their weights: what the form is for, or what it asks for.
const SAY_WHAT_FOR: Zone[] = ['button', 'buttonCode', 'action', 'formCode', 'heading']
const SAY_WHAT_ASKED: Zone[] = ['label', 'fieldCode']

const FIT_A_SEARCH: Theme[] = ['conditions', 'goods', 'pressing']

/** Whether the words name some other business, and none of them a search. */
const speakOfElse = (themes: Theme[]): boolean =>
  !themes.includes('searching') && themes.some((theme) => !FIT_A_SEARCH.includes(theme))

/** The names of all that the model weighs. */
export function featuresOf({ wording, build, surroundings, sending, rules }: KindFeatures): string[] {
  const features = new Set(build.traits.concat('bias', sending, `${sending[0]} ${build.family}`))
  for (const place of surroundings) features.add(place).add(`${place}, ${build.family}`)
  for (const { rule } of rules) features.add(`rule ${rule}`)
  const themes: Theme[] = []
  const onButton: Theme[] = []
  wording.forEach(({ zone, topic }) => {
    const says = SAY_WHAT_FOR.includes(zone) ? 'for' : SAY_WHAT_ASKED.includes(zone) && 'asks'
    const theme = themeOf(topic)
    features.add(`${zone} ~${theme}`)
    if (zone === 'button') onButton.push(theme)
    if (!says || zone === 'button') features.add(`${zone} ${topic}`)
    if (says) features.add(`${says} ${topic}`).add(`${says} ~${theme}`)
    if (!says && zone !== 'choice') return
    features.add(topic)
    themes.push(theme)
  })
  // A sum of weights cannot tell words that are missing from words that we cannot read.
  if (!themes.includes('searching') && !themes.includes('conditions')) {
    features.add(`no search words, ${build.family}`).add(themes.length > 0 ? 'other words' : 'no words')
  }
  if (speakOfElse(themes)) features.add('other business')
  if (speakOfElse(onButton)) features.add('other button')
  // A form may filter by anything, so its button counts for more than the words of its options.
  else if (onButton.includes('searching')) features.add(`search button, ${build.family}`)
  return [...features]
}
