import { distance } from '../../extract/geometry.ts'
import { saysAct } from '../../language/cues/acts.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import { all, attributeOf, byId, closest, first, matches, parentOf, type Root, rectOf, tidy } from '../capture/dom.ts'
import { leadsAway } from '../capture/filters/addresses.ts'
import { ARROW } from '../capture/menus/openers.ts'
import { nameIn } from '../capture/names.ts'
import { OPENER } from '../capture/widgets/faces.ts'
import { isShown } from '../fill/shown.ts'
import type { Reading } from '../reading.ts'

const FOLDED =
  'details:not([open])>summary,[aria-expanded=false],:is([data-toggle=collapse],[data-bs-toggle=collapse]):not([aria-expanded=true])'
const OPENS_LIST =
  'input,[role=combobox],[role=combobox] *,[role=treeitem],[aria-haspopup]:not([aria-haspopup=false],[aria-haspopup=dialog]),[data-toggle=dropdown],[data-bs-toggle=dropdown]'
const SHOWS_MORE =
  /^\W*((show |see )?(more|all|advanced|additional) (filters|search options|options|criteria)|show filters|expand|展[开開]|更多(筛选|篩選|条件|條件|选项|選項)(条件|项)?|高级(筛选|选项)|進階篩選)[^a-z\u4e00-\u9fff]*$/i
const BUILT_AS_LIST =
  '[role=combobox],[class*=select i],[class*=dropdown i],[class*=arrow i],[class*=caret i],[class*=chevron i]'
const FIELDS = 'input:not([type=hidden],[type=submit],[type=button]),select'
const SITE_OR_RECORD = 'header,nav,footer,[role=banner],[role=navigation],tbody,article'
const DROP_ARROW = '[class*=arrow i],[class*=caret i],[class*=chevron i],[class*=popupIndicator],[class*=icon-down]'
const WIDGET_DEPTH = 3
const NEAR = 150

/** Whether pressing it could do anything but show something. */
function mayAct(element: Element): boolean {
  const link = closest(element, 'a')
  const words = new Phrase(nameIn(element) || tidy(attributeOf(element, 'aria-label')))
  const isSwitch = '[aria-pressed],[role=switch],[role=checkbox],[role=radio],[role=option],[role=tab],label[for]'
  return (
    (link !== null && (leadsAway(attributeOf(link, 'href')) || matches(link, '[data-method],[download]'))) ||
    closest(element, `:disabled,[aria-disabled=true],[type=submit],[type=reset],[type=image],${isSwitch}`) !== null ||
    (matches(element, 'form button:not([type])') && !matches(element, OPENER)) ||
    saysAct(words) ||
    words.has('signIn')
  )
}

const searchFormsOf = ({ schema }: Reading) => schema.forms.filter(({ kind }) => kind === 'search')

export const takesTyping = (element: Element): boolean => matches(element, 'input:not([readonly]),[contenteditable]')

/** An empty box with a drop-down arrow is a select that can be searched. Without one it only suggests. */
function isSearchableSelect(box: Element): boolean {
  if ((box as HTMLInputElement).value !== '' || !matches(box, '[role=combobox]')) return false
  let around = parentOf(box)
  for (let climbs = 0; around && climbs < WIDGET_DEPTH && all(around, FIELDS).length === 1; climbs++) {
    if (first(around, DROP_ARROW)) return true
    around = parentOf(around)
  }
  return false
}

/** The closed lists of the search forms that have more to offer. */
export function closedLists(reading: Reading): HTMLElement[] {
  return searchFormsOf(reading).flatMap(({ attributes, controls }) => {
    const asked = new Set(attributes.flatMap(({ type, controls }) => (type === 'date' ? [] : controls)))
    return controls.flatMap(({ id, type, incomplete, readonly }) => {
      const element = incomplete && asked.has(id) && reading.elementOf(id)
      const isList = element && (takesTyping(element) ? isSearchableSelect(element) : type === 'combobox' || readonly)
      if (!isList || mayAct(element)) return []
      const signs = `${OPENER},${BUILT_AS_LIST}`
      const opens =
        matches(element, `${signs},:is(${BUILT_AS_LIST})>*`) || first(element, signs) || ARROW.test(element.textContent)
      return opens ? (element as HTMLElement) : []
    })
  })
}

/** Whether what it folds is in the page, and holds fields that could be a search's. */
function foldsFields(face: Element): boolean {
  const named =
    attributeOf(face, 'aria-controls') ?? attributeOf(face, 'data-bs-target') ?? attributeOf(face, 'data-target')
  const parent = parentOf(face) as Element
  const section =
    (named && byId(face.getRootNode() as Root, named.replace('#', ''))) ||
    (matches(parent, 'h2,h3,h4,h5,legend') ? parentOf(parent) : parent)
  if (!section || matches(section, 'body,main') || first(section, '[type=password],[type=email],textarea')) return false
  return all(section, FIELDS).some((field) => !isShown(field) || closest(field, '[class*=collaps]'))
}

/** The folded panels that belong to a search: they hold fields, stand by a search form, or say "More filters". */
export function foldedPanels(document: Document, reading: Reading): HTMLElement[] {
  const fields = searchFormsOf(reading).flatMap(({ controls }) =>
    controls.flatMap(({ id, type }) => (type !== 'hidden' && reading.drawnElementOf(id)) || []),
  )
  const places = fields.slice(0, 500).map(rectOf)
  const roots = new Set([document, ...fields.map((field) => field.getRootNode() as Root)])
  const isBySearch = (face: Element): boolean => {
    const area = closest(face, SITE_OR_RECORD)
    const isOfForm = !area || area.contains(closest(face, 'form,[role=search]')) || fields.includes(face)
    return isOfForm && places.some((place) => distance(place, rectOf(face)) < NEAR)
  }
  return [...roots].flatMap((root) => {
    const declared = all(root, FOLDED).filter(
      (face) => isShown(face) && !matches(face, OPENS_LIST) && (foldsFields(face) || isBySearch(face)),
    )
    const worded = all(root, 'button,a,[role=button],span[class],div[class]').filter(
      (face) =>
        face.childElementCount < 3 &&
        SHOWS_MORE.test(face.textContent.slice(0, 60).trim()) &&
        !first(face, 'a,button') &&
        isShown(face) &&
        !closest(face, OPENER) &&
        !first(face, OPENER) &&
        isBySearch(face),
    )
    const outermost = worded.filter((face) => !worded.includes(parentOf(face) as Element))
    return declared.concat(outermost).filter((face) => !mayAct(face)) as HTMLElement[]
  })
}
