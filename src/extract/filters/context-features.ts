import { distance } from '../geometry.ts'
import type { Features } from '../weights.ts'
import { isNamingPrompt, type ListView, namesOrder, setsNothing, shareOf } from './view.ts'

/** A list with its score when taken alone. */
export interface Rated extends ListView {
  alone: number
}

const NEAR = 250
const SURE = 4

const chanceOf = ({ alone }: Rated): number => 1 / (1 + Math.exp(-alone))

/** Whether two captioned lists are blocks of one panel: their captions look alike and are lined up. */
function areSiblings({ caption: a, list }: Rated, { caption: b, list: other }: Rated): boolean {
  if (!a || !b || a.tag !== b.tag || a.fontSize !== b.fontSize || a.bold !== b.bold || a.text === b.text) return false
  const linedUp =
    Math.min(
      Math.abs(a.rect.left - b.rect.left),
      Math.abs(a.rect.right - b.rect.right),
      Math.abs(a.rect.top - b.rect.top),
    ) < 4
  return linedUp && distance(list.rect, other.rect) < 4 * NEAR
}

/** The evidence of a list's company: a filter stands by other filters, and a menu by other menus. */
export function contextFeatures(rated: Rated, all: Rated[]): Features {
  const others = all.filter((other) => other !== rated)
  const siblings = others.filter((other) => areSiblings(rated, other))
  const near = others.filter(({ list }) => distance(list.rect, rated.list.rect) < NEAR)
  const vote =
    siblings.reduce((sum, { alone }) => sum + Math.max(-SURE, Math.min(SURE, alone)), 0) / (siblings.length + 0.5)
  const best = (lists: Rated[]): number => Math.max(0, ...lists.map(chanceOf))
  // The rows of a result list repeat their links. Filters repeat only "All", "Yes" and the like.
  const own = rated.sample.filter(
    (phrase) => !setsNothing(phrase) && !phrase.is('facetValue') && !/^\d/.test(phrase.key),
  )
  const copies = others.filter(({ sample }) => own.some((phrase) => sample.includes(phrase)))
  const namesakes = others.filter(({ caption }) => caption && caption.text === rated.caption?.text)
  const sorts = shareOf(rated.sample, namesOrder) >= 0.4
  return [
    ['bias', 1],
    ['alone', rated.alone],
    ['vote of siblings', vote],
    ['best sibling', best(siblings)],
    ['best neighbour', rated.caption || sorts || isNamingPrompt(rated.sample[0]) ? best(near) : 0],
    ['best on the page', best(others)],
    ['copies on the page', Math.min(copies.length, 4) / 4],
    ['namesakes on the page', Math.min(namesakes.length, 4) / 4],
  ]
}
