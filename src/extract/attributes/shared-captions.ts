import { isExample } from '../../language/cues/prompts.ts'
import { sameLine } from '../geometry.ts'
import { isConnector, isUnit } from '../labels/text-features.ts'
import { trimmed } from '../labels/wording.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { firstField, type Group, lastField } from './group.ts'

const LONGEST_CAPTION = 6

export function mayCaption(text: Text): boolean {
  const { phrase, source } = text
  if (source.tag === 'link' || source.tag === 'image' || phrase.length > LONGEST_CAPTION || !/\D\D/.test(phrase.key))
    return false
  return !(isExample(phrase) || isConnector(text) || isUnit(text) || phrase.is('aside') || /^[(（]/.test(source.text))
}

/**
 * Gives neighbours the caption that stands over them, as Passengers over Adults and Children. A caption reaches to the
 * end of its element or to the next caption. One that reaches over the whole form is its heading, and is returned.
 */
export function findGroupCaptions(
  groups: Group[],
  texts: Text[],
  scene: Scene,
  taken: ReadonlySet<Text>,
): string | undefined {
  const captions = texts.filter((text) => !taken.has(text) && mayCaption(text))
  let heading: string | undefined
  let at = 0
  captions.forEach((caption, position) => {
    while (at < groups.length && firstField(groups[at] as Group).order < caption.order) at++
    const opening = groups[at]
    if (!opening) return
    const { tag, bold, text } = caption.source
    const scope = scene.page.node(scene.page.around(caption.node, firstField(opening).order))
    const stressed = tag === 'legend' || tag === 'heading' || bold
    const leadsRow = sameLine(caption.rect, firstField(opening).rect)
    if (!stressed && !leadsRow && scope.first !== caption.order && !/[:：]$/.test(text)) return
    if (at === 0 && scope.last >= lastField(groups.at(-1) as Group).order && !leadsRow && stressed)
      heading ??= trimmed(text)
    const end = Math.min(scope.last, captions[position + 1]?.order ?? scope.last)
    let count = 0
    for (let group = groups[at]; group && firstField(group).order <= end; group = groups[at + ++count]) {
      if (leadsRow && scope.first !== caption.order && !sameLine(caption.rect, group.rect)) break
    }
    if (count < 2 || (count === groups.length && !leadsRow && tag !== 'legend') || caption.phrase.has('search')) return
    for (const group of groups.slice(at, at + count)) group.under = trimmed(text)
  })
  return heading
}
