import { nameTokens } from '../../language/words.ts'
import { isChoice } from '../../schema/control-types.ts'
import { gapX } from '../geometry.ts'
import type { Text } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'
import type { Sample } from './sample.ts'
import type { Topic } from './topic.ts'
import { topicsIn } from './topics-in.ts'

/** Where words stand that a person sees. "Register" means one thing on the button and another in a link. */
export const SEEN_ZONES = ['button', 'label', 'choice', 'option', 'text', 'link', 'heading', 'title'] as const
/** Where the programmer's words stand. They are often English when the page is not. Classes are left out: styling decides nothing. */
export const CODE_ZONES = ['buttonCode', 'fieldCode', 'formCode', 'action', 'hidden'] as const

export type Zone = (typeof SEEN_ZONES)[number] | (typeof CODE_ZONES)[number]
/** Each topic that a form speaks of, once for each zone in which it does so. */
export type TopicsByZone = { zone: Zone; topic: Topic }[]

const OPTIONS_READ = 3
const HEADINGS_READ = 2
const HEADING_REACH = 140

/** Reads the topics of a page's texts, each text once. */
export class TopicReader {
  private readonly seen = new Map<string, Topic[]>()
  private readonly coded = new Map<string, Topic[]>()
  private readonly page: PageIndex

  constructor(page: PageIndex) {
    this.page = page
  }

  inText(text: string): Topic[] {
    let topics = this.seen.get(text)
    if (!topics) {
      topics = topicsIn(this.page.phrase(text).tokens)
      this.seen.set(text, topics)
    }
    return topics
  }

  inName(name: string): Topic[] {
    let topics = this.coded.get(name)
    if (!topics) {
      topics = topicsIn(nameTokens(name.slice(-80)))
      this.coded.set(name, topics)
    }
    return topics
  }
}

/** The last texts before the form that stand over it. */
function headingsOver({ scene, fields }: Sample): Text[] {
  const first = fields[0]
  if (!first) return []
  const found: Text[] = []
  for (let order = first.order - 1; order > first.order - 8 && found.length < HEADINGS_READ; order--) {
    const text = scene.textAt.get(order)
    if (!text || text.source.tag === 'link' || text.source.names.length > 0) continue
    const above = first.rect.top - text.rect.bottom
    if (above > -4 && above < HEADING_REACH && gapX(text.rect, first.rect) < 200) found.push(text)
  }
  return found
}

export function wordingOf(sample: Sample, reader: TopicReader): TopicsByZone {
  const { scene, fields, buttons, texts, groups, hidden, path } = sample
  const wording: TopicsByZone = []
  function add(zone: Zone, text: string | null | undefined, isName = false): void {
    if (!text) return
    const topics = isName ? reader.inName(text) : reader.inText(text)
    for (let at = 0; at < topics.length; at++) {
      const topic = topics[at] as Topic
      if (!says(wording, zone, topic)) wording.push({ zone, topic })
    }
  }

  buttons.forEach(({ control, code }) => {
    add('button', control.caption || control.ariaLabel || control.title)
    add('buttonCode', code.text)
  })
  for (const { control } of sample.sideButtons) add('link', control.caption)
  fields.forEach(({ control, code }) => {
    const zone = isChoice(control.type) ? 'choice' : 'label'
    const { options } = control
    add(zone, control.placeholder)
    add(zone, control.prompt)
    add(zone, control.declaredName)
    add(zone, control.title)
    for (let at = 0; options && at < OPTIONS_READ; at++) add('option', options[at]?.text)
    add('fieldCode', code.text)
    add('fieldCode', control.autocomplete, true)
  })
  const labels = groups.map(({ label, shape }) => {
    add(shape === 'toggle' ? 'choice' : 'label', label?.phrase.text)
    return label?.phrase
  })
  texts.forEach(({ source, phrase }) => {
    if (!labels.includes(phrase)) add(source.tag === 'link' ? 'link' : 'text', source.text)
  })
  for (const { source } of headingsOver(sample)) add('heading', source.text)
  add('title', scene.page.snapshot.title)
  add('formCode', scene.owner?.name, true)
  add('formCode', scene.owner?.htmlId, true)
  add('action', path, true)
  for (const { name } of hidden) add('hidden', name, true)
  return wording
}

function says(wording: TopicsByZone, zone: Zone, topic: Topic): boolean {
  for (let at = 0; at < wording.length; at++) {
    const said = wording[at] as TopicsByZone[number]
    if (said.topic === topic && said.zone === zone) return true
  }
  return false
}
