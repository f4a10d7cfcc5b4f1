import type { Snapshot, SnapshotControl, SnapshotText } from '../../../extract/snapshot.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { isExample, isFieldWording, speaksOfHistory } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'
import { isButton, isChoice } from '../../../schema/control-types.ts'
import { type Echoes, type Hit, isQuoted, without } from './echoes.ts'

const LONG_LIST = 8

const share = (hits: readonly Hit[]): void => {
  for (const { entry } of hits) entry.personal = false
}

/** "Publisher" and "Publisher name" are about a publisher; "Refine migraine" is not a field's name. */
function shareLabel(text: string, echoes: Echoes): void {
  const hits = echoes.find(text)
  if (hits.length !== 1 || hits.some((hit) => isQuoted(text, hit))) return
  const rest = new Phrase(without(text, hits))
  if (rest.tokens.length < 3 && isFieldWording(rest) && !rest.has('filler')) share(hits)
}

/** People try the example that a site gives. */
function shareExample(text: string, echoes: Echoes): void {
  const hits = echoes.find(text)
  if (hits.length && isExample(new Phrase(text))) share(hits)
}

/** <option value=fiction>Novels: a bare word behind a text that echoes nothing is the programmer's. */
function shareCodes(text: string, codes: (string | null | undefined)[], echoes: Echoes): void {
  for (const code of codes) {
    const hits = code && /^[\w-]+(\[\])?$/.test(code) ? echoes.find(code) : []
    if (hits.length && text !== '' && echoes.find(text).length === 0) share(hits)
  }
}

/** One offer among others is the site's own, unless the list is of earlier searches. */
function shareOffers(offers: string[], name: string, echoes: Echoes): void {
  const echoing = offers.flatMap((text) => {
    const hits = echoes.find(text)
    return hits.length ? { text, hits } : []
  })
  if (echoing.length === 0 || speaksOfHistory(name)) return
  const long = offers.length >= LONG_LIST
  const isOther = (text: string): boolean => {
    const phrase = new Phrase(text)
    return phrase.key !== '' && !phrase.startsWith('any') && !phrase.has('choose') && !echoes.find(text).length
  }
  if (!offers.some(isOther)) return
  for (const { text, hits } of echoing) {
    const rest = new Phrase(without(text, hits))
    if (!hits.some((hit) => isQuoted(text, hit)) && !rest.has('search') && (long || !rest.has('filler'))) share(hits)
  }
}

const looksOf = ({ tag, fontSize, bold }: SnapshotText): string => `${tag} ${fontSize} ${bold}`

/**
 * A person may type what the site says anyway: a label, an option, the name of a field. Cutting that would damage the
 * schema and hide nothing, so it is marked as not personal.
 */
export function shareSiteWords({ controls, texts }: Snapshot, echoes: Echoes): void {
  const textAt = new Map(texts.map((text) => [text.order, text]))
  const leading: SnapshotText[] = []
  const sets = new Map<string, { lead: SnapshotControl; offers: string[] }>()
  for (const control of controls) {
    const { type, name, placed, options, declaredName, owner } = control
    if (!placed || isButton(type)) continue
    const before = textAt.get(placed.order - 1)
    if (isChoice(type)) {
      const key = `${owner} ${type} ${type === 'radio' ? name : ''}`
      const set = sets.get(key) ?? { lead: control, offers: [] }
      const text = declaredName || (textAt.get(placed.order + 1)?.text ?? '')
      set.offers.push(text)
      shareCodes(text, [name, control.value], echoes)
      sets.set(key, set)
      continue
    }
    for (const hint of [control.placeholder, textAt.get(placed.order + 1)?.text ?? '']) shareExample(hint, echoes)
    for (const { text, value } of options ?? []) if (value !== text) shareCodes(text, [value], echoes)
    if (name && !name.includes('[')) share(echoes.find(nameWords(name).join(' ')))
    if (before && before.tag !== 'heading' && before.tag !== 'link') leading.push(before)
    const caption = `${nameWords(name ?? '').join(' ')} ${declaredName} ${before?.text ?? ''} ${options?.[0]?.text ?? ''}`
    if (options)
      shareOffers(
        options.map(({ text }) => text),
        caption,
        echoes,
      )
  }
  for (const { lead, offers } of sets.values())
    shareOffers(offers, `${lead.name} ${textAt.get((lead.placed?.order ?? 0) - 1)?.text}`, echoes)

  // A plain text before a field is a label if another field's looks the same.
  const alike = new Map<string, number>()
  for (const text of leading) alike.set(looksOf(text), (alike.get(looksOf(text)) ?? 0) + 1)
  for (const text of leading)
    if ((alike.get(looksOf(text)) ?? 0) > 1 || /[:：]$/.test(text.text)) shareLabel(text.text, echoes)
  for (const { text, tag, names } of texts) {
    const namesField = names.some((position) => !isChoice(controls[position]?.type ?? ''))
    if (namesField || tag === 'legend' || tag === 'header-cell') shareLabel(text, echoes)
  }
}
