import type { Control, PathStep } from '../../../schema/control.ts'
import { isChoice } from '../../../schema/control-types.ts'
import type { Capture } from '../captured.ts'
import { parentOf, previousElementOf } from '../dom.ts'
import type { Found } from '../find-controls.ts'
import { pathTo, type Scope } from '../scopes.ts'
import type { PrivateWords } from './private-words.ts'

const SELECTOR_SYNTAX = /(^| )[\w*-]+(?=:nth|\[| >|$)|:(nth-child|not)\(.*?\)|\\[0-9a-f]{1,6} |\[name=/g

/** A selector without a word of the page's. `positions` remembers what has been counted. */
function positionalSelector(element: Element, positions: Map<Element, number>): string {
  const steps: string[] = []
  for (let step: Element | null = element; step; step = parentOf(step)) {
    let position = 1
    for (let at = previousElementOf(step); at; at = positions.has(at) ? null : previousElementOf(at))
      position += positions.get(at) ?? 1
    positions.set(step, position)
    steps.push(`:nth-child(${position})${parentOf(step) ? '' : ':not(* > *)'}`)
  }
  return steps.reverse().join(' > ')
}

const repeatsIn = (code: string, words: PrivateWords): boolean =>
  words.repeats(code.replace(/([a-z])([A-Z])/g, '$1 $2'))

function privateSelector(
  selector: string,
  element: Element,
  words: PrivateWords,
  positions: Map<Element, number>,
): string {
  return repeatsIn(selector.replace(SELECTOR_SYNTAX, ' '), words) ? positionalSelector(element, positions) : selector
}

function cutFromPath(path: PathStep[], scope: Scope, words: PrivateWords, positions: Map<Element, number>): void {
  for (let step = path.length - 1, { outer } = scope; outer; step--, outer = outer.scope.outer)
    path[step] = {
      via: outer.via,
      selector: privateSelector(path[step]?.selector ?? '', outer.element, words, positions),
    }
}

/** The way to an element, without a private word. */
export function privateLocator(
  element: Element,
  scope: Scope,
  words: PrivateWords,
): Pick<Control, 'selector' | 'path'> {
  const positions = new Map<Element, number>()
  const path = pathTo(scope)
  cutFromPath(path, scope, words, positions)
  return {
    selector: privateSelector(scope.selectors.of(element), element, words, positions),
    ...(path.length > 0 && { path }),
  }
}

/** A page may build ids and names from a query, as in id="facet-migraine". */
export function cutFromCode({ snapshot, controls }: Capture, words: PrivateWords): void {
  const reveals = (code?: string | null): boolean => !!code && repeatsIn(code, words)
  const positions = new Map<Element, number>()
  snapshot.controls.forEach((control, at) => {
    const { element, drawn, scope } = controls[at] as Found
    const { type, name } = control
    const isBuilt = name?.includes('[') || (isChoice(type) && control.token)
    if (reveals(control.htmlId)) control.htmlId = ''
    if (isBuilt && reveals(name)) Object.assign(control, { name: null, token: true })
    const byKeptName = control.name !== null && control.selector.includes('[name=')
    if (!byKeptName) control.selector = privateSelector(control.selector, element, words, positions)
    if (drawn) control.widget &&= privateSelector(control.widget, drawn, words, positions)
    cutFromPath(control.path, scope, words, positions)
  })
  for (const owner of snapshot.owners) {
    if (reveals(owner.name)) owner.name = null
    if (reveals(owner.htmlId)) owner.htmlId = ''
  }
}
