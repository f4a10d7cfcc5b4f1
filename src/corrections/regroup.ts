import type { Attribute } from '../schema/attribute.ts'
import type { CorrectionTarget, Regrouping } from '../schema/library.ts'
import type { Form } from '../schema/page-schema.ts'
import { areSentTogether, join } from './join.ts'
import { marked } from './rewrite-attribute.ts'
import { split } from './split.ts'
import { controlsById, findTargets, kindOf, targetsOfControls } from './targets.ts'

/** The controls that a regrouping can name, and how it names each. */
export function regroupable(form: Form): { ids: string[]; targets: CorrectionTarget[] } {
  const drawn = new Set(
    form.attributes.flatMap(({ members }) => members.flatMap((it) => (it.duty === 'carrier' ? [] : it.control))),
  )
  const controls = form.controls.filter(({ id }) => drawn.has(id))
  return { ids: controls.map(({ id }) => id), targets: targetsOfControls(controls) }
}

/** Splits and joins a form's attributes, in the order given. One that no longer fits is passed over and listed. */
export function regroup(form: Form, regroupings: Regrouping[] = []): { form: Form; unfit: Regrouping[] } {
  if (regroupings.length === 0) return { form, unfit: [] }
  const controls = controlsById(form)
  const { ids, targets } = regroupable(form)
  let { attributes } = form

  /** The one attribute that has these controls. A set's checkboxes come and go with the results, but no other may. */
  function find(wanted: CorrectionTarget[]): { attribute: Attribute; found: string[] } | undefined {
    const positions = findTargets(targets, wanted)
    if (positions.some((position, at) => position === undefined && wanted[at]?.kind !== 'toggle')) return undefined
    const found = positions.flatMap((position) => ids[position ?? -1] ?? [])
    const [attribute, other] = attributes.filter((it) => it.controls.some((id) => found.includes(id)))
    return attribute && !other ? { attribute, found } : undefined
  }

  const hasNoMore = (attribute: Attribute, found: string[]) =>
    attribute.members.every(({ control, duty }) => {
      const own = controls.get(control)
      return duty === 'carrier' || found.includes(control) || (own && kindOf(own) === 'toggle')
    })

  /** What takes the place of the attributes that it is about. A reading that is right by itself is only marked. */
  function apply(regrouping: Regrouping): { before: Attribute[]; after: Attribute[] } | undefined {
    const one = find(regrouping.controls)
    if (!one) return undefined
    const { attribute } = one
    if (regrouping.action === 'split')
      return { before: [attribute], after: split(attribute, one.found, controls) ?? [marked(attribute, 'split')] }
    const other = find(regrouping.with)
    const before = attributes.filter((it) => it === attribute || it === other?.attribute)
    if (!other || !before.every((it) => hasNoMore(it, [...one.found, ...other.found]))) return undefined
    const [first, second] = before as [Attribute, Attribute?]
    if (!second) return { before, after: [marked(first, 'join')] }
    const joined = areSentTogether(form, first, second) && join(first, second, regrouping.as, controls)
    return joined ? { before, after: [joined] } : undefined
  }

  const unfit: Regrouping[] = []
  for (const regrouping of regroupings) {
    const { before = [], after = [] } = apply(regrouping) ?? {}
    if (before.length === 0) unfit.push(regrouping)
    attributes = attributes.flatMap((it) => (it === before[0] ? after : before.includes(it) ? [] : it))
  }
  return { form: { ...form, attributes }, unfit }
}
