import { isBox, isSubmitter } from '../../extract/control-types.ts'
import type { Snapshot, SnapshotControl, SnapshotOwner } from '../../extract/snapshot.ts'
import type { ReadOptions } from '../reading.ts'
import type { Capture } from './captured.ts'
import { linkLabels } from './declared-labels.ts'
import { all, attributeOf, encodingOf, firstElementOf, nextElementOf, rootElementOf, tidy, titleOf } from './dom.ts'
import { Sight } from './drawn.ts'
import { type Found, findControls } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'
import { DEEPEST_ROOT, MOST_CONTROLS, MOST_OPTIONS } from './limits.ts'
import { markAncestors } from './mark-ancestors.ts'
import { keepPrivate } from './privacy/keep-private.ts'
import { keepLikeliest } from './rank-controls.ts'
import { readControl } from './read-control.ts'
import { Addresses, readOverrides, readOwner } from './read-owner.ts'
import { findScopes, type Scope } from './scopes.ts'
import { seeControls } from './see-controls.ts'

import { Walk } from './walk.ts'

const ABOUT = 'meta[name=description i],meta[name=keywords i],meta[property="og:site_name"]'

function findAll(scopes: Scope[], warnings: string[]): Found[] {
  const found = scopes.flatMap((scope) => {
    const controls = findControls(scope)
    if (controls.length) linkLabels(scope, controls)
    return controls
  })
  if (found.length <= MOST_CONTROLS) return found
  const leftOut = found.length - MOST_CONTROLS
  warnings.push(
    `The page has ${found.length} controls. The ${leftOut} least likely to belong to a search form were left out.`,
  )
  return keepLikeliest(found, MOST_CONTROLS)
}

function walkAround(found: Found[], scopes: Scope[], tree: FlatTree, sight: Sight): Walk {
  const named = new Map<Element, Found[]>()
  for (const control of found) {
    for (const label of control.labels) named.set(label, [...(named.get(label) ?? []).slice(-8), control])
  }
  const controls = new Map(found.map((control) => [control.element, control]))
  const around = { tree, named, controls, scopes: new Map(scopes.map((scope) => [scope.root as Node, scope])) }
  const walk = new Walk(markAncestors(found, tree), around, sight)
  const scope = scopes[0] as Scope
  const root = rootElementOf(scope.document)
  if (root) walk.from(root, { scope, parent: root, block: root, tag: 'text', names: [], target: '' })
  return walk
}

/** An undrawn input may carry the value of a widget that stands beside it. */
function nodeAround({ element, type }: Found, walk: Walk, tree: FlatTree): number | undefined {
  if (type !== 'hidden' && type !== 'text') return undefined
  let inner = element
  for (let parent = tree.parentOf(inner); parent; inner = parent, parent = tree.parentOf(inner)) {
    const node = walk.nodeOf.get(parent)
    // It may stand in a wrapper of its own.
    if (node !== undefined || firstElementOf(parent) !== inner || nextElementOf(inner)) return node
  }
  return undefined
}

/** Shares the allowance of options so that short lists stay whole. */
function optionsPerList(controls: Found[], warnings: string[]): number {
  const lengths = controls.flatMap(({ type, element, placed }) =>
    type === 'select' && placed ? (element as HTMLSelectElement).length : [],
  )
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
  for (const control of controls) {
    if (!control.checked || control.type !== 'radio' || control.name === null) continue
    const set = `${control.frame} ${control.owner} ${control.name}`
    const earlier = checked.get(set)
    if (earlier) earlier.checked = false
    checked.set(set, control)
  }
}

/** Reads a page in one pass that writes nothing to it. */
export function capture(document: Document, options: ReadOptions): Capture & { typed: string[] } {
  const { scopes, tree, unreadFrames, tooDeep } = findScopes(document, options)
  const warnings = tooDeep ? [`Frames and shadow roots more than ${DEEPEST_ROOT} deep were left out.`] : []
  const found = findAll(scopes, warnings)
  const sight = new Sight(tree)
  seeControls(found, sight, tree)
  const walk = walkAround(found, scopes, tree, sight)

  const addresses = new Addresses(document, options.url)
  const owners: SnapshotOwner[] = []
  const ownerOf = new Map<Element | null, number>()
  for (const { owner, placed, scope } of found) {
    if (owner && placed && !ownerOf.has(owner)) ownerOf.set(owner, owners.push(readOwner(owner, scope, addresses)) - 1)
  }
  const undrawnForms = new Set(
    found.filter(({ owner, type }) => owner && isBox(type) && !ownerOf.has(owner)).map(({ owner }) => owner),
  )
  if (undrawnForms.size)
    warnings.push(`Forms that are not drawn were left out (${undrawnForms.size}). Open one on the page to read it.`)

  const kept = [...found, ...walk.buttons].filter(
    (control) => control.placed || ownerOf.has(control.owner) || nodeAround(control, walk, tree) !== undefined,
  )
  const mostOptions = optionsPerList(kept, warnings)
  const controls = kept.map((control): SnapshotControl => {
    const read = readControl(control, ownerOf.get(control.owner) ?? -1, mostOptions)

    if (!control.placed && !control.absorbed) read.within = nodeAround(control, walk, tree)
    if (control.owner && isSubmitter(control.type))
      read.overrides = readOverrides(control.element, control.scope, addresses)
    return read
  })

  keepLastChecked(controls)

  const positions = new Map(kept.map((control, at) => [control, at]))
  const texts = walk.runs.map(({ order, node, box, text, tag, fontSize, bold, unseen, target, names }) => {
    const named = names.flatMap((control) => positions.get(control) ?? [])
    return { order, node, box, text, tag, fontSize, bold, unseen, target, names: named }
  })
  const root = rootElementOf(document)
  const snapshot: Snapshot = {
    url: addresses.page,
    title: tidy(titleOf(document)),
    about: [...all(document, ABOUT)].map((meta) => tidy(attributeOf(meta, 'content'))).join(' '),
    language: tidy(root && attributeOf(root, 'lang')),
    encoding: encodingOf(document).toLowerCase(),
    nodes: walk.nodes,
    texts,
    controls,
    owners,
    unreadFrames: [...new Set(unreadFrames.map(({ origin }) => origin))],
    warnings,
  }
  const captured = { snapshot, controls: kept, runs: walk.runs, unreadFrames }
  return { ...captured, typed: keepPrivate(captured, found, options.typedElsewhere ?? []) }
}
