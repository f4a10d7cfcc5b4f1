import type { Control } from '../schema/control.ts'
import { isBox } from '../schema/control-types.ts'
import type { Form } from '../schema/page-schema.ts'
import { splitForm } from '../schema/subforms.ts'
import type { Setting, Settings } from './plan/plan.ts'

/** What of an interface a search uses. The rest is not sent. */
export interface UsedParts {
  forms: Form[]
  /** The chosen options that are links. */
  links: { control: Control; url: string }[]
}

/** The address of the option that a setting chooses, if it has one. */
export function linkIn({ options }: Control, setting: Setting | undefined): string | undefined {
  const [chosen, other] = setting && 'options' in setting ? setting.options : []
  return chosen && !other
    ? options?.find(({ text, value }) => text === chosen.text && value === chosen.value)?.url
    : undefined
}

/** The subforms that hold such a control; the interface's own form if none does. */
export function formsHolding(form: Form, isSet: (control: Control) => boolean): Form[] {
  const all = splitForm(form)
  const holding = all.filter(({ controls }) => controls.some(isSet))
  return holding.length ? holding : all.slice(0, 1)
}

export function askedIn(form: Form, settings: Settings): UsedParts {
  const links = form.controls.flatMap((control) => {
    const url = linkIn(control, settings[control.id])
    return url ? { control, url } : []
  })
  const isSet = (control: Control) => control.id in settings && !links.some((link) => link.control === control)
  return { forms: links.length && !form.controls.some(isSet) ? [] : formsHolding(form, isSet), links }
}

/** Facets without a <form> or a button take effect as they change. */
const isSender = ({ action, submission, controls }: Form): boolean =>
  submission.submitter !== null ||
  submission.entries.some((entry) => 'control' in entry) ||
  (action === null && controls.some(({ type }) => isBox(type)))

/** The form whose button, or Enter, ends the filling. */
export const senderAmong = (forms: Form[]): Form | undefined => forms.find(isSender) ?? forms[0]

/**
 * The label of a field that filling the page and pressing one button would lose: a link, a field of a second <form>, or
 * a live facet beside a form that leaves the page.
 */
export function strayIn({ forms, links }: UsedParts, settings: Settings): string | undefined {
  const sender = senderAmong(forms)
  const leaves = sender?.submission.replay !== 'browser'
  const apart = forms.find((form) => form !== sender && (leaves || isSender(form)))
  const stray = links.at(-1)?.control ?? apart?.controls.find(({ id }) => id in settings)
  const attribute = stray && apart?.attributes.find(({ controls }) => controls.includes(stray.id))
  return stray && (attribute?.label ?? stray.label ?? stray.name ?? stray.type)
}

export const sentApart = (label: string, language: 'en' | 'zh' = 'en'): string =>
  language === 'zh'
    ? `该网站只能单独设置“${label}”`
    : `It takes “${label}” only in a step of its own, which may undo the other conditions`
