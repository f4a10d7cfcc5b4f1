// Ids and positions shift with any change to a page, so a correction names what it is about by names and labels.
import type { Control } from '../schema/control.ts'
import { isChoice, isList } from '../schema/control-types.ts'
import type { CorrectionTarget } from '../schema/library.ts'
import type { Form } from '../schema/page-schema.ts'

export const keyOfTarget = ({ names, label, nth }: CorrectionTarget): string => JSON.stringify([names, label, nth])

export function kindOf({ type, options }: Control): NonNullable<CorrectionTarget['kind']> {
  if (isChoice(type)) return 'toggle'
  return options || (isList(type) && type !== 'combobox') ? 'list' : 'box'
}

export type ControlsById = ReadonlyMap<string, Control>

export const controlsById = ({ controls }: Form): ControlsById =>
  new Map(controls.map((control) => [control.id, control]))

function numbered(targets: Omit<CorrectionTarget, 'nth'>[]): CorrectionTarget[] {
  const keys = targets.map(({ names, label }) => JSON.stringify([names, label]))
  const seen = new Map<string | undefined, number>()
  const places = keys.map((key) => seen.set(key, (seen.get(key) ?? 0) + 1).get(key) as number)
  return targets.map((target, at) => ({ ...target, nth: (places[at] as number) - 1, of: seen.get(keys[at]) }))
}

/** One for each attribute. */
export function targetsOf(form: Form): CorrectionTarget[] {
  const byId = controlsById(form)
  return numbered(
    form.attributes.map(({ label, controls: ids }) => {
      const controls = ids.flatMap((id) => byId.get(id) ?? [])
      const names = [...new Set(controls.flatMap(({ name }) => name || []))].sort()
      return { names, label, kind: controls[0] && kindOf(controls[0]) }
    }),
  )
}

/** One for each of the controls. The checkboxes of a set differ by value, since they may share a name. */
export const targetsOfControls = (controls: Control[]): CorrectionTarget[] =>
  numbered(
    controls.map((control) => {
      const { name, label, value = '' } = control
      const kind = kindOf(control)
      return { names: name ? [kind === 'toggle' ? `${name}=${value}` : name] : [], label, kind }
    }),
  )

const sharesName = (a: CorrectionTarget, b: CorrectionTarget) => a.names.some((name) => b.names.includes(name))
const sameNames = (a: CorrectionTarget, b: CorrectionTarget) => a.names.join('\n') === b.names.join('\n')
const sameLabel = (a: CorrectionTarget, b: CorrectionTarget) => a.label !== null && a.label === b.label
const withoutNumbers = ({ names }: CorrectionTarget) => names.join('\n').replace(/\d+/g, '')

/** Once twins have come or gone, a place among them says nothing. */
const samePlace = (now: CorrectionTarget, old: CorrectionTarget) => now.nth === old.nth && now.of === (old.of ?? now.of)
const sameKind = (now: CorrectionTarget, old: CorrectionTarget) => now.kind === (old.kind ?? now.kind)

/** Where a target may be now that it is no longer just as it was. `free` are the positions that nothing has taken. */
function nearest(old: CorrectionTarget, targets: CorrectionTarget[], free: number[]): number[] {
  const where = (fits: (now: CorrectionTarget) => boolean) =>
    free.filter((at) => samePlace(targets[at] as CorrectionTarget, old) && fits(targets[at] as CorrectionTarget))
  const named = where((now) => sharesName(now, old))
  const labelled = where((now) => sameLabel(now, old) && sameKind(now, old))
  const both = named.filter((at) => labelled.includes(at))
  if (both.length) return both
  // Names such as field_3 pass to the neighbour when a field is put in or taken out.
  const isSerial = /\d/.test(old.names.join()) && old.label !== null
  const renumbered = labelled.filter((at) => withoutNumbers(targets[at] as CorrectionTarget) === withoutNumbers(old))
  if (isSerial && renumbered.length) return renumbered
  const hasSerialRival =
    isSerial && targets.some((now) => !sharesName(now, old) && withoutNumbers(now) === withoutNumbers(old))
  // Where the name says one field and the label another, both come back, and so neither is taken.
  return hasSerialRival ? labelled : [...named, ...labelled]
}

/** The position among `targets` of each of `wanted`. One that fits none, or several, has none. */
export function findTargets(targets: CorrectionTarget[], wanted: CorrectionTarget[]): (number | undefined)[] {
  const taken = new Set<number>()
  function take([position, rival]: number[]): number | undefined {
    if (position === undefined || rival !== undefined) return undefined
    taken.add(position)
    return position
  }
  const free = () => [...targets.keys()].filter((at) => !taken.has(at))
  const isUnchanged = (now: CorrectionTarget, old: CorrectionTarget) =>
    sameNames(now, old) &&
    now.label === old.label &&
    samePlace(now, old) &&
    (old.names.length > 0 || sameKind(now, old))
  return wanted
    .map((old) => take(free().filter((at) => isUnchanged(targets[at] as CorrectionTarget, old))))
    .map((position, at) => position ?? take(nearest(wanted[at] as CorrectionTarget, targets, free())))
}
