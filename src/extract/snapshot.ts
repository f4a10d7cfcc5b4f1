import type { Control, Option, PathStep } from '../schema/control.ts'
import type { Submission } from '../schema/submission.ts'
import type { SnapshotList } from './filters/lists.ts'
import type { Rect } from './geometry.ts'

/** An element that holds a drawn control. All other elements are pruned. */
export interface SnapshotNode {
  /** -1 at the root. */
  parent: number
  tag: string
  role: string
  /** The name that ARIA gives a group. */
  name: string
  /** The `order` of the first and last thing in it. */
  first: number
  last: number
}

/** Something that is drawn. Texts and controls are numbered together, in the order of the flat tree. */
export interface Placed {
  order: number
  node: number
  rect: Rect
}

export type TextTag = 'text' | 'label' | 'legend' | 'heading' | 'header-cell' | 'link' | 'toggle' | 'image'

export interface SnapshotText extends Placed {
  text: string
  tag: TextTag
  fontSize: number
  bold: boolean
  /** Clipped or moved away, for screen readers alone. */
  unseen: boolean
  /** The controls that the markup says it names. */
  names: number[]
  /** The `for` of its <label>, which careless pages point at a control's name. */
  target: string
  /** Of a link filter's or a menu's caption: where a field may stand that it names too. */
  heads?: Rect
}

export interface SnapshotControl {
  type: string
  name: string | null
  htmlId: string
  index: number | null
  selector: string
  path: PathStep[]
  frame: number
  /** The browser's form owner, as a position in `owners`; -1 without one. */
  owner: number
  /** Absent when neither it nor a widget that stands for it is drawn. */
  placed?: Placed
  /** For an undrawn input, the nearest node around it. */
  within?: number
  /** It lies in a row of a list of records, and so belongs to no interface. */
  inRow: boolean
  widget?: string
  /** The position of the undrawn input that carries its value. */
  carrier?: number
  /** Which end it is, of a slider with two thumbs. */
  thumb?: 'min' | 'max'
  /** Whether it is a form control of the browser's own, as against an ARIA widget. */
  native: boolean
  rtl: boolean
  /** Whether it opens a list or a picker. */
  popup: boolean
  /** Whether it is drawn as a switch, which a native checkbox can be too. */
  switch?: boolean
  /** A button's text. */
  caption: string
  /** For a button without words, the names by which the markup draws its icon. */
  icon: string
  placeholder: string
  /** The text in the box, when that reads as a prompt. */
  prompt: string
  /** From aria-labelledby, aria-label or a <label>, drawn or not. */
  declaredName: string
  ariaLabel: string
  title: string
  autocomplete: string
  /** The pattern of a date that stood in the box; never the date. */
  datePattern?: string
  value?: string
  options?: Option[]
  fromAddress?: boolean
  /** Whether something was left out of what its options send. */
  optionsCut?: boolean
  /** Whether a script has more to offer than `options`. */
  incomplete?: boolean
  range?: Control['range']
  constraints?: Pick<Control, 'minLength' | 'maxLength' | 'pattern'>
  dirname?: string
  overrides?: Partial<Pick<SnapshotOwner, 'action' | 'withheld' | 'method' | 'enctype'>>
  checked: boolean
  multiple: boolean
  disabled: boolean
  readonly: boolean
  required: boolean
  /** Whether it has a value that was withheld. */
  token: boolean
  /** Whether its markup names a script that runs when it is used. */
  handled: boolean
}

/** A <form> element. */
export interface SnapshotOwner {
  name: string | null
  htmlId: string
  role: string
  action: string
  /** Whether the markup gives an action, as against falling back on the page's address. */
  hasAction: boolean
  /** Where something was left out of the action. */
  withheld?: 'path' | 'query'
  method: 'GET' | 'POST' | 'DIALOG'
  enctype: Submission['enctype']
  encoding: string
  /** Whether the markup shows that a script may take part in the submission. */
  scripted: boolean
  /** Many links mark a form that wraps a whole page. */
  links: number
}

/** A page as plain data, without what a person typed, passwords and tokens. */
export interface Snapshot {
  url: string
  siteName: string
  /** The page's title, description and keywords are clues for the classifiers. They may be personal: never write them out. */
  title: string
  about: string
  language: string
  encoding: string
  nodes: SnapshotNode[]
  texts: SnapshotText[]
  /** In tree order within each document and shadow root. */
  controls: SnapshotControl[]
  owners: SnapshotOwner[]
  /** The lists of things to click that may be filters, and the blocks of like records that may be results. */
  lists?: SnapshotList[]
  records?: Rect[]
  unreadFrames: string[]
  warnings: string[]
}
