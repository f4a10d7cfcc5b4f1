import type { Form } from '../../schema/page-schema.ts'
import type { FormContext } from './features.ts'

export interface PageClues {
  title: string
  url: string
  /** The page's description and keywords. */
  about?: string
}

const BUTTONS = ['submit', 'image', 'button']

export function contextOf(form: Pick<Form, 'controls' | 'heading' | 'action'>, page: PageClues): FormContext {
  const buttons = form.controls.filter((control) => BUTTONS.includes(control.type)).slice(0, 3)
  return {
    title: page.title,
    addresses: form.action && form.action !== page.url ? [page.url, form.action] : [page.url],
    captions: buttons
      .map((button) => button.label ?? button.value)
      .concat(form.heading)
      .join(' . '),
    about: page.about ?? '',
  }
}
