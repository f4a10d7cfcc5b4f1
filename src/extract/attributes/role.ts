import type { Role } from '../../schema/vocabulary.ts'
import { type Scene, textBeside } from '../layout/scene.ts'
import { isNamed, says, shareOf } from './clues.ts'
import { firstField, type Group, hasDuty } from './group.ts'

export const PAGE_SIZES = /^(5|6|9|10|12|15|16|18|20|24|25|30|32|36|40|48|50|60|64|72|75|96|100|150|200|250|500|1000)\b/

/** 前往 [ ] 页 */
const jumpsToPage = (group: Group, scene: Scene): boolean =>
  /^[页頁]$/.test(textBeside(firstField(group), 1, scene)?.phrase.key ?? '')

/** Tells result settings from conditions. */
export function roleOf(group: Group, scene: Scene): Role {
  if (group.shape === 'box') return jumpsToPage(group, scene) || says(group, 'paging', scene) ? 'paging' : 'condition'
  const { label, offers } = group
  const sized = offers.length > 1 && shareOf(group, ({ text }) => PAGE_SIZES.test(text)) === 1
  const offersKeys = shareOf(group, (offer) => offer.has('sortKey') || offer.has('sort') || offer.has('direction'))
  if (hasDuty(group, 'direction') || says(group, 'sort', scene)) return 'sort'
  if (
    group.shape !== 'toggle' &&
    (offersKeys >= 0.4 || (offersKeys > 0 && !label) || (isNamed(group, 'sort') && !sized))
  )
    return 'sort'
  if (says(group, 'paging', scene) || offers[0]?.has('paging')) return 'paging'
  const showsResults =
    label !== undefined &&
    (label.phrase.has('display') || label.phrase.startsWith('submit') || label.phrase.has('results'))
  if (
    sized &&
    (showsResults ||
      offers[0]?.has('results') ||
      /limit|size|rows|count|num|perpage|results/.test(firstField(group).code.key)) &&
    !says(group, 'count', scene)
  )
    return 'paging'
  return label?.phrase.startsWith('display') || label?.phrase.endsWith('display') ? 'display' : 'condition'
}
