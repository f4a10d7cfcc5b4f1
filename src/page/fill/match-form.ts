import { words } from '../../language/words.ts'
import type { Control } from '../../schema/control.ts'
import { isBox, isChoice, isList } from '../../schema/control-types.ts'
import type { Form } from '../../schema/page-schema.ts'
import { searchesOf } from '../../schema/searches.ts'
import { splitForm } from '../../schema/subforms.ts'

/** What a control is known by. No one signal lasts: names are generated, labels reworded, elements moved. */
export interface Signals {
  control: Control
  label: string
  attributeLabel: string
  concept: string | null
  /** Its duty and piece within the attribute. */
  share: string
  order: number
}

const LEAST_FORM_LIKENESS = 0.3
const LEAST_CONTROL_SCORE = 2

const keyOf = (text: string | null | undefined): string => words(text ?? '').join(' ')

/** The page is read afresh, without the person's corrections. */
const labelOf = ({ label, extractedLabel = label }: Control): string => keyOf(extractedLabel)

export function signalsOf({ attributes, controls }: Form): Signals[] {
  const served = new Map(
    attributes.flatMap((attribute) => attribute.members.map((member) => [member.control, { attribute, member }])),
  )
  return controls
    .flatMap((control) => {
      const found = served.get(control.id)
      return found && found.member.duty !== 'carrier' ? [{ control, ...found }] : []
    })
    .map(({ control, attribute, member }, order) => ({
      control,
      label: labelOf(control),
      attributeLabel: keyOf(attribute.label),
      concept: attribute.concept,
      share: `${member.duty} ${member.piece}`,
      order,
    }))
}

function overlap(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((item) => other.has(item)).length
  return shared && shared / Math.max(one.size, other.size)
}

function likeness(saved: Form, fresh: Form): number {
  // What a person has dropped is still on the page.
  const controlsOf = ({ attributes, controls, dropped = [] }: Form) => {
    const asked = attributes.flatMap(({ members }) =>
      members.flatMap((it) => (it.duty === 'carrier' ? [] : it.control)),
    )
    const ids = new Set([...asked, ...dropped])
    return controls.filter(({ id }) => ids.has(id))
  }
  const [before = [], now = []] = [saved, fresh].map(controlsOf)
  const by = (key: (control: Control) => string | null) =>
    overlap(new Set(before.flatMap((it) => key(it) || [])), new Set(now.flatMap((it) => key(it) || [])))
  const shares = [by(({ name }) => name), by(labelOf), by(({ selector }) => selector)]
  const [best = 0, second = 0] = shares.sort((a, b) => b - a)
  if (best < LEAST_FORM_LIKENESS) return 0
  return best + second / 2 + (saved.action === fresh.action ? 0.3 : 0) + (saved.kind === fresh.kind ? 0.2 : 0)
}

/** The search, form or subform of today's page that is most like the saved one, if any is like it. */
export function matchForm(saved: Form, forms: Form[]): Form | undefined {
  const searches = searchesOf(forms).map(({ search }) => search)
  const ranked = [...new Set([...searches, ...forms, ...forms.flatMap(splitForm)])]
    .map((form) => ({ form, score: likeness(saved, form) }))
    .sort((a, b) => b.score - a.score)
  return ranked[0]?.score ? ranked[0].form : undefined
}

function familyOf({ type }: Control): string {
  if (isChoice(type)) return 'toggle'
  if (isList(type)) return 'list'
  return isBox(type) && type !== 'password' ? 'box' : type
}

function score(saved: Signals, fresh: Signals): number {
  const [before, now] = [saved.control, fresh.control]
  if (familyOf(before) !== familyOf(now)) return 0
  const same = <Value>(one: Value, other: Value, weight: number) => (one && one === other ? weight : 0)
  const sameLabel = same(saved.label, fresh.label, 4)
  // The radios of a set share their name, so one is known only by its own text or value.
  if (isChoice(before.type) && !sameLabel && (before.value ?? 'on') !== (now.value ?? 'on')) return 0
  // What a person reads outweighs the name, which a site may hand to another field.
  const identity =
    sameLabel + same(before.name, now.name, 3) + (before.name ? 0 : same(before.selector, now.selector, 2))
  const context = same(saved.attributeLabel, fresh.attributeLabel, 1.5) + same(saved.share, fresh.share, 1)
  const isUnmarked = !saved.label && !fresh.label && !before.name && saved.order === fresh.order
  return identity || isUnmarked ? identity + context + 1 / (1 + Math.abs(saved.order - fresh.order)) : 0
}

/** Today's control for each of the wanted ones, best pairs first, each used once. */
export function matchControls(wanted: Signals[], fresh: Signals[]): Map<Signals, Signals> {
  const pairs = wanted
    .flatMap((saved) => fresh.map((now) => ({ saved, now, score: score(saved, now) })))
    .filter((pair) => pair.score >= LEAST_CONTROL_SCORE)
    .sort((a, b) => b.score - a.score)
  const matched = new Map<Signals, Signals>()
  const used = new Set<Signals>()
  for (const { saved, now } of pairs) {
    if (matched.has(saved) || used.has(now)) continue
    matched.set(saved, now)
    used.add(now)
  }
  return matched
}
