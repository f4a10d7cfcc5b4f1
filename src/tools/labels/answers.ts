import { groupBy } from '../../domains/group-by.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import { isButton, isChoice, isTextBox } from '../../schema/control-types.ts'
import type { MadePage } from '../groups/made-forms.ts'
import type { FormsAnswer } from '../train/corpus.ts'

export interface Accepted {
  own: string[]
  attribute: string[]
  /** Whether it is its attribute's first control. */
  leads: boolean
  alone: boolean
}

/** What each control may be called, by its index. */
export function acceptedLabels({ forms }: FormsAnswer): Map<number | null, Accepted> {
  const attributes = forms.flatMap((form) => form.attributes)
  return new Map(
    attributes.flatMap(({ label, controls }) =>
      Object.entries(controls).map(
        ([index, own], at, all) =>
          [Number(index), { own, attribute: label, leads: at === 0, alone: all.length === 1 }] as const,
      ),
    ),
  )
}

/** A page's own <label> elements, taken for its right answer. */
export function declaredAnswer({ texts, controls }: Snapshot): FormsAnswer {
  const attributes = controls.flatMap(({ index, type, placed }, position) => {
    const labels = texts.filter(({ names, unseen, text }) => names.includes(position) && !unseen && /\p{L}/u.test(text))
    const [label] = labels
    const usable =
      index !== null &&
      placed &&
      label &&
      labels.length === 1 &&
      !isButton(type) &&
      Math.abs(label.order - placed.order) < 4
    return usable && type !== 'radio' ? { label: [label.text], controls: { [index]: [] } } : []
  })
  return { forms: [{ attributes }] }
}

/** A lone search box is called by its own prompt, a declared label or a text that speaks of searching, and by nothing else. */
export function loneBoxAnswer({ texts, controls }: Snapshot, searchForms: number[][]): FormsAnswer {
  const attributes = searchForms.flatMap((indexes) => {
    const fields = controls.filter(
      ({ index, placed, type }) => placed && !isButton(type) && indexes.includes(index ?? -1),
    )
    const [box] = fields
    if (!box || fields.length > 1 || !isTextBox(box.type)) return []
    const position = controls.indexOf(box)
    const drawn = texts.filter(
      ({ text, names, tag }) => names.includes(position) || (tag !== 'link' && new Phrase(text).has('search')),
    )
    const label = [box.placeholder, box.prompt, box.declaredName, box.title, ...drawn.map(({ text }) => text)].filter(
      Boolean,
    )
    return { label, controls: { [box.index ?? -1]: [] } }
  })
  return { forms: [{ attributes }] }
}

/** The labels of a made form. The words of a range's ends and of other parts are not known, so those are left out. */
export function madeAnswer({ answers }: MadePage): FormsAnswer {
  const attributes = [...groupBy([...answers], ([, { of }]) => of)].flatMap(([label, members]) => {
    const areOptions = members.every(([, { kind, duty }]) => isChoice(kind) && duty === 'value')
    if (label.length === 0 || !(areOptions || members.length === 1)) return []
    return {
      label,
      controls: Object.fromEntries(members.map(([index, { text }]) => [index, areOptions && text ? [text] : []])),
    }
  })
  return { forms: [{ attributes }] }
}

/** The page as it would be had its author declared no label. */
export const undeclared = (snapshot: Snapshot): Snapshot => ({
  ...snapshot,
  texts: snapshot.texts.map((text) => ({
    ...text,
    names: [],
    target: '',
    tag: text.tag === 'label' ? 'text' : text.tag,
  })),
  controls: snapshot.controls.map((control) => ({ ...control, declaredName: control.ariaLabel })),
})
