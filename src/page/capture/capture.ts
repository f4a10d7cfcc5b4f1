import type { DetailsOf } from '../../extract/filters/lists.ts'
import type { Snapshot, SnapshotControl, SnapshotOwner } from '../../extract/snapshot.ts'
import { isBox, isSubmitter } from '../../schema/control-types.ts'
import type { Reading, ReadOptions } from '../reading.ts'
import type { Capture } from './captured.ts'
import { linkLabels } from './declared-labels.ts'
import { all, attributeOf, encodingOf, firstElementOf, nextElementOf, rootElementOf, tidy, titleOf } from './dom.ts'
import { Sight } from './drawn.ts'
import { type FoundList, findLists, plainList } from './filters/find-lists.ts'
import { hintReader } from './filters/hints.ts'
import { keepListsPrivate } from './filters/keep-private.ts'
import { listDetails } from './filters/list-details.ts'
import { type Found, findControls } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'
import { outermostContext } from './gather.ts'
import { DEEPEST_ROOT, MOST_CONTROLS, MOST_OPTIONS } from './limits.ts'
import { markAncestors } from './mark-ancestors.ts'
import { adoptCarried } from './menus/carried-menus.ts'
import { offerOf } from './menus/menu-items.ts'
import { findOpeners } from './menus/openers.ts'
import { readMenus } from './menus/read-menus.ts'
import { keepPrivate } from './privacy/keep-private.ts'
import type { VisitorTraces } from './privacy/visit.ts'
import { keepLikeliest } from './rank-controls.ts'
import { readControl } from './read-control.ts'
import { Addresses, readOverrides, readOwner } from './read-owner.ts'
import { findScopes, type Scope } from './scopes.ts'
import { ScriptSigns } from './script-signs.ts'
import { seeControls } from './see-controls.ts'
import { Walk } from './walk.ts'
import type { WidgetContext } from './widgets/context.ts'

const ABOUT = 'meta:is([name=description i],[name=keywords i],[property="og:site_name"])'

function findAll(scopes: Scope[], warnings: string[]): Found[] {
  const found = scopes.flatMap(findControls)
  if (found.length <= MOST_CONTROLS) return found
  const leftOut = found.length - MOST_CONTROLS
  warnings.push(
    `The page has ${found.length} controls. The ${leftOut} least likely to belong to a search form were left out.`,
  )
  return keepLikeliest(found, MOST_CONTROLS)
}

function walkAround({ controls, byElement, tree, sight }: WidgetContext, scopes: Scope[]): Walk {
  const named = new Map<Element, Found[]>()
  controls.forEach((control) => {
    const { labels } = control
    for (let at = 0; at < labels.length; at++) {
      const label = labels[at] as Element
      named.set(label, named.get(label)?.slice(-8).concat(control) ?? [control])
    }
  })
  const around = {
    tree,
    named,
    controls: byElement,
    scopes: new Map(scopes.map((scope) => [scope.outer?.element, scope])),
  }
  const walk = new Walk(markAncestors(controls, tree), around, sight)
  const scope = scopes[0] as Scope
  const root = rootElementOf(scope.document)
  if (root) walk.from(root, outermostContext(scope, root))
  return walk
}

/** An undrawn input may carry the value of a widget that stands beside it. */
function nodeAround({ element, type }: Found, walk: Walk, tree: FlatTree): number | undefined {
  if (type !== 'hidden' && type !== 'text') return undefined
  let inner = element
  for (let parent = tree.parentOf(inner); parent; inner = parent, parent = tree.parentOf(inner)) {
    const node = walk.nodeOf(parent)
    // It may stand in a wrapper of its own.
    if (node !== undefined || firstElementOf(parent) !== inner || nextElementOf(inner)) return node
  }
  return undefined
}

/** Shares the allowance of options so that short lists stay whole. */
function optionsPerList(controls: Found[], warnings: string[]): number {
  const lengths = controls
    .filter(({ type, placed }) => type === 'select' && placed)
    .map(({ element }) => (element as HTMLSelectElement).length)
  if (lengths.reduce((sum, length) => sum + length, 0) <= MOST_OPTIONS) return MOST_OPTIONS
  let left = MOST_OPTIONS
  for (const [at, length] of lengths.sort((a, b) => a - b).entries()) {
    const most = Math.floor(left / (lengths.length - at))
    if (length > most) {
      warnings.push(`The page has more than ${MOST_OPTIONS} options. Lists were cut to their first ${most}.`)
      return most
    }
    left -= length
  }
  return MOST_OPTIONS
}

/** Of several radios that are marked as checked, the browser keeps the last. */
function keepLastChecked(controls: SnapshotControl[]): void {
  const checked = new Map<string, SnapshotControl>()
  controls.forEach((control) => {
    if (!control.checked || control.type !== 'radio' || control.name === null) return
    const set = `${control.frame} ${control.owner} ${control.name}`
    const earlier = checked.get(set)
    if (earlier) earlier.checked = false
    checked.set(set, control)
  })
}

interface PageCapture extends Capture, Pick<Reading, 'unreadFrames' | 'typed'> {
  lists: FoundList[]
  detailsOf: DetailsOf
  visit: VisitorTraces
}

/** Reads a page in one pass that writes nothing to it. */
export function capture(document: Document, options: ReadOptions): PageCapture {
  const { scopes, tree, unreadFrames, tooDeep } = findScopes(document, options)
  const warnings = tooDeep ? [`Frames and shadow roots more than ${DEEPEST_ROOT} deep were left out.`] : []
  const found = findAll(scopes, warnings)
  const byElement = new Map<Element, Found>()
  found.forEach((control) => {
    byElement.set(control.element, control)
  })
  linkLabels(found, byElement)
  const context = { controls: found, byElement, sight: new Sight(tree), tree }
  seeControls(context)
  const openers = adoptCarried(findOpeners(scopes, context), context)
  const walk = walkAround(context, scopes)

  const addresses = new Addresses(document, options.url)
  const signs = new ScriptSigns(document)
  const owners: SnapshotOwner[] = []
  const ownerOf = new Map<Element | null, number>()
  found.forEach(({ owner, placed, scope }) => {
    if (owner && placed && !ownerOf.has(owner))
      ownerOf.set(owner, owners.push(readOwner(owner, scope, addresses, signs)) - 1)
  })
  const undrawnForms = new Set<Element>()
  const carriers = new Set(found.map(({ carrier }) => carrier))
  const kept = found.concat(walk.buttons).filter((control) => {
    const { placed, owner, type } = control
    if (ownerOf.has(owner) || carriers.has(control)) return true
    if (owner && isBox(type)) undrawnForms.add(owner)
    return placed || nodeAround(control, walk, tree) !== undefined
  })
  if (undrawnForms.size)
    warnings.push(`Forms that are not drawn were left out (${undrawnForms.size}). Open one on the page to read it.`)

  const mostOptions = optionsPerList(kept, warnings)
  kept.forEach((control, position) => {
    control.position = position
  })
  const controls = kept.map((control): SnapshotControl => {
    const seen = options.opened?.get(control.element)
    if (seen) control.offer = offerOf(seen)
    const read = readControl(control, ownerOf.get(control.owner) ?? -1, mostOptions)
    if (!control.placed && !control.absorbed) read.within = nodeAround(control, walk, tree)
    if (control.owner && isSubmitter(control.type))
      read.overrides = readOverrides(control.element, control.scope, addresses)
    return read
  })
  keepLastChecked(controls)

  const texts = walk.runs.map(({ order, node, rect, text, tag, fontSize, bold, unseen, target, names }) => {
    const named = names.length ? names.map(({ position }) => position).filter((position) => position >= 0) : []
    return { order, node, rect, text, tag, fontSize, bold, unseen, target, names: named }
  })
  const root = rootElementOf(document)
  const snapshot: Snapshot = {
    url: addresses.page,
    siteName: '',
    title: tidy(titleOf(document)),
    about: all(document, ABOUT)
      .map((meta) => tidy(attributeOf(meta, 'content')))
      .join(' '),
    language: tidy(root && attributeOf(root, 'lang')),
    encoding: encodingOf(document).toLowerCase(),
    nodes: walk.nodes,
    texts,
    controls,
    owners,
    unreadFrames: [...new Set(unreadFrames.map(({ origin }) => origin))],
    warnings,
  }
  const { runs } = walk
  const { typed, visit } = keepPrivate(
    document,
    { snapshot, controls: kept, runs },
    found,
    options.typedElsewhere ?? [],
  )
  const hintsOf = hintReader()
  const proposed = findLists(scopes, context, hintsOf)
  const lists = keepListsPrivate(proposed.lists.concat(readMenus(openers, options.opened, hintsOf)), visit)
  snapshot.lists = lists.map(plainList)
  snapshot.records = proposed.records
  const detailsOf = (list: number) => listDetails(lists[list] as FoundList, addresses, visit)
  return { snapshot, controls: kept, runs, lists, detailsOf, unreadFrames, typed, visit }
}
