import type { Rect } from '../../extract/geometry.ts'
import type { Placed, SnapshotControl } from '../../extract/snapshot.ts'
import { isBox, isButton, isChoice } from '../../schema/control-types.ts'
import { all, attributeOf, closest, contains, first, isReadOnly, matches, tagOf, textOf } from './dom.ts'
import type { Scope } from './scopes.ts'

/** A control while the page is still being read. */
export interface Found {
  element: Element
  scope: Scope
  type: string
  name: string | null
  native: boolean
  index: number | null
  owner: HTMLFormElement | null
  /** Its <label> elements and aria-labelledby targets. */
  labels: Element[]
  /** What a person sees of it, and where. */
  drawn?: Element
  rect?: Rect
  placed?: Placed
  /** It is a part of another control's widget, such as a filter box. */
  absorbed?: boolean
  inRow: boolean
  /** The folded facet that it is an option of. */
  fold?: Fold
  /** Its options, where they were read before the control itself. */
  offer?: Pick<SnapshotControl, 'options' | 'incomplete'>
  /** The custom element that it is the one field of. */
  host?: Element
  /** The input that a script keeps in step with it. */
  carrier?: Found
  thumb?: SnapshotControl['thumb']
  /** In the snapshot's controls; -1 if it is not among them. */
  position: number
}

/** A facet whose options are folded away in `panel`. */
export interface Fold {
  face: Element
  panel: Element
  caption: string
  rect: Rect
  lead: Found
}

const WIDGET_ROLES = [
  'combobox',
  'listbox',
  'radio',
  'checkbox',
  'switch',
  'slider',
  'spinbutton',
  'searchbox',
  'textbox',
]
const EDITABLE = '[contenteditable]:not([contenteditable=false],html,body)'
// Each element is tried against each selector of the list, so the roles stand behind one.
const CONTROLS = `input,select,textarea,button,[aria-haspopup=listbox],${EDITABLE},[role]:is([role=${WIDGET_ROLES.join('],[role=')}])`

/** A list that a combobox opens, or a carousel that borrows the role, is no control of its own. */
function isStandingList(element: Element): boolean {
  const named = matches(element, '[aria-label],[aria-labelledby],[aria-multiselectable]')
  return named && first(element, '[role=option]') !== null && !first(element, 'img,a,input')
}

function widgetType(element: Element): string | undefined {
  const role = attributeOf(element, 'role') ?? ''
  if (role === 'listbox' && !isStandingList(element)) return undefined
  // One that lists links is a menu, of filters or of a site's pages.
  if (role === 'combobox' && first(element, 'a[href][role=option],[role=option] a[href]')) return undefined
  // In a link, a tick only shows whether that link is in force.
  if (isChoice(role) && !textOf(element).trim() && closest(element, 'a[href]:not([role])')) return undefined
  if (WIDGET_ROLES.includes(role)) return role
  if (attributeOf(element, 'aria-haspopup') === 'listbox') return 'combobox'
  return attributeOf(element, 'contenteditable') !== null && matches(element, EDITABLE) ? 'textbox' : undefined
}

export const newFound = (element: Element, scope: Scope, type: string): Found => ({
  element,
  scope,
  type,
  name: attributeOf(element, 'name'),
  native: false,
  index: null,
  owner: null,
  labels: [],
  // One shape for all keeps the engine's property look-ups quick.
  drawn: undefined,
  rect: undefined,
  placed: undefined,
  absorbed: false,
  inRow: false,
  fold: undefined,
  offer: undefined,
  host: undefined,
  carrier: undefined,
  thumb: undefined,
  position: -1,
})

/** Every control of a document or shadow root, drawn or not, in tree order. */
export function findControls(scope: Scope): Found[] {
  const controls: Found[] = []
  let indexed = 0
  all(scope.root, CONTROLS).forEach((element) => {
    const tag = tagOf(element)
    const listed = tag === 'input' || tag === 'select' || tag === 'textarea'
    const index = listed && !scope.outer ? indexed++ : null
    // An SVG element may share the tag but has none of the properties.
    const ownType = listed || tag === 'button' ? (element as HTMLInputElement).type : undefined
    const native = typeof ownType === 'string'
    const role = listed ? undefined : widgetType(element)
    const type = role ?? (native ? (tag === 'select' ? tag : ownType) : undefined)
    if (!type) return
    const owner = native ? (element as HTMLInputElement).form : (closest(element, 'form') as HTMLFormElement | null)
    const control = newFound(element, scope, type)
    if (native && listed && control.name) scope.selectors.countName(control.name)
    control.native = !role
    control.index = index
    control.owner = owner
    controls.push(control)
  })
  return controls
}

export const isField = (control: Found): boolean => control.type !== 'hidden' && !isButton(control.type)

export const takesTyping = ({ element, type, native }: Found): boolean =>
  (!native && matches(element, EDITABLE)) || (isBox(type) && !isReadOnly(element))

/** Whether it is a select or a box that is not drawn, and whose value another element shows. */
export const isReplaced = ({ type, element, drawn }: Found): boolean =>
  drawn !== undefined && drawn !== element && (type === 'select' || (isBox(type) && !contains(drawn, element)))

/** A box that opens a list or a picker. */
export const opensPopup = ({ element }: Found): boolean =>
  matches(
    element,
    '[aria-haspopup]:not([aria-haspopup=false]),[aria-autocomplete=list],[role=combobox],[role=combobox] *',
  )

/** Makes a control a part of another's widget. The walk passes over it and all that is in it. */
export function absorb(control: Found): Found {
  control.absorbed = true
  control.drawn = undefined
  control.rect = undefined
  return control
}
