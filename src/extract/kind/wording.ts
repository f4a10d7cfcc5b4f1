import type { Phrase } from '../../language/cues/phrase.ts'
import type { Topic } from '../../language/kind-words/topic.ts'
import { nameWords } from '../../language/words.ts'
import { isChoice } from '../control-types.ts'
import { gapX } from '../geometry.ts'
import type { Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import type { Sample } from './sample.ts'
import { topicsIn } from './topics-in.ts'

/** Where words stand that a person sees. "Register" means one thing on the button and another in a link. */
export const SEEN_ZONES = ['button', 'label', 'choice', 'option', 'text', 'link', 'heading', 'title'] as const
/** Where the programmer's words stand. They are often English when the page is not. Classes are left out: styling decides nothing. */
export const CODE_ZONES = ['buttonCode', 'fieldCode', 'formCode', 'action', 'hidden'] as const

export type Zone = (typeof SEEN_ZONES)[number] | (typeof CODE_ZONES)[number]
export type Wording = Partial<Record<Zone, Topic[]>>

const OPTIONS_READ = 3
const HEADINGS_READ = 2
const HEADING_REACH = 140

/** Reads the topics of a page's texts, each text once. */
export class TopicReader {
  private readonly seen = new Map<string, Topic[]>()
  private readonly coded = new Map<string, Topic[]>()
  private readonly page: PageIndex
  private readonly terms: string

  constructor(page: PageIndex, terms: string) {
    this.page = page
    this.terms = terms
  }

  inText(text: string): Topic[] {
    let topics = this.seen.get(text)
    if (!topics) {
      topics = topicsIn(this.page.phrase(text).tokens, this.terms)
      this.seen.set(text, topics)
    }
    return topics
  }

  inName(name: string): Topic[] {
    let topics = this.coded.get(name)
    if (!topics) {
      topics = topicsIn(nameWords(name.slice(-80)), this.terms)
      this.coded.set(name, topics)
    }
    return topics
  }
}

/** The last texts before the form that stand over it. */
function headingsOver({ scene, fields: [first] }: Sample): Text[] {
  if (!first) return []
  const found: Text[] = []
  for (let order = first.order - 1; order > first.order - 8 && found.length < HEADINGS_READ; order--) {
    const text = scene.textAt.get(order)
    if (!text || text.source.tag === 'link' || text.source.names.length > 0) continue
    const above = first.box.top - text.box.bottom
    if (above > -4 && above < HEADING_REACH && gapX(text.box, first.box) < 200) found.push(text)
  }
  return found
}

/** The topics that a form speaks of, by where it does so. */
export function wordingOf(sample: Sample, reader: TopicReader): Wording {
  const { scene, fields, buttons, texts, groups, hidden, path } = sample
  const wording: Wording = {}
  const add = (zone: Zone, topics: Topic[]): void => {
    for (const topic of topics) {
      wording[zone] ??= []
      if (!wording[zone].includes(topic)) wording[zone].push(topic)
    }
  }
  const addText = (zone: Zone, text: string | undefined) => text && add(zone, reader.inText(text))
  const addName = (zone: Zone, name: string | null | undefined) => name && add(zone, reader.inName(name))

  for (const { control, code } of buttons) {
    addText('button', control.caption || control.ariaLabel || control.title)
    addText('buttonCode', code.text)
  }
  for (const { control } of sample.sideButtons) addText('link', control.caption)
  for (const { control, code } of fields) {
    const zone = isChoice(control.type) ? 'choice' : 'label'
    for (const text of [control.placeholder, control.prompt, control.declaredName, control.title]) addText(zone, text)
    for (const option of control.options?.slice(0, OPTIONS_READ) ?? []) addText('option', option.text)
    addText('fieldCode', code.text)
    addName('fieldCode', control.autocomplete)
  }
  const labels = new Set<Phrase>()
  for (const { label, shape } of groups) {
    addText(shape === 'toggle' ? 'choice' : 'label', label?.phrase.text)
    if (label) labels.add(label.phrase)
  }
  for (const { source, phrase } of texts) {
    if (!labels.has(phrase)) addText(source.tag === 'link' ? 'link' : 'text', source.text)
  }
  for (const { source } of headingsOver(sample)) addText('heading', source.text)
  addText('title', scene.page.snapshot.title)
  for (const name of [scene.owner?.name, scene.owner?.htmlId]) addName('formCode', name)
  addName('action', path)
  for (const { name } of hidden) addName('hidden', name)
  return wording
}
