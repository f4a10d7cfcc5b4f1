import { all, attributeNamesOf, attributeOf, tagOf, textOf } from './dom.ts'

const SCRIPTS = 'script:not([type*=json i],[type*=template i])'
/** Handlers in the markup, the browser's own and those of Vue, Alpine, Angular, htmx, Stimulus, Livewire and the like. */
const HANDLER =
  /^(on|@|[vx]-on:|(data-)?ng-|wire:|phx-)(submit|formdata|click|mouse(down|up)|change|input|key)|^((data-)?hx-(get|post)|data-(action|remote|ajax)|jsaction)$/
const HANDLES_FORMS = /submit|formdata/i
const FINDS_ANY_FORM = /\bforms\b|\.form\b|['"`]form['"`[ ]|document\.addEventListener\(['"]submit/

/** A click on a box is no part of filling it, and its handler mostly clears a prompt or opens a calendar. */
export const hasHandler = (element: Element, takesClicks = true): boolean =>
  attributeNamesOf(element).some((name) => HANDLER.test(name) && (takesClicks || !/click|mouse/.test(name)))

/** Tells from a page's markup whether a script may take part in sending a form. Listeners cannot be seen from here. */
export class ScriptSigns {
  private readonly scripts: Element[]
  private formScripts: string | undefined

  constructor(document: Document) {
    this.scripts = all(document, SCRIPTS)
  }

  showOn(form: Element, hasAction: boolean): boolean {
    if (hasHandler(form)) return true
    if (this.scripts.length === 0) return false
    // Frameworks leave the action out, since they never let the browser use it.
    if (!hasAction) return true
    this.formScripts ??= this.scripts
      .map(textOf)
      .filter((source) => HANDLES_FORMS.test(source))
      .join('\n')
    const { formScripts } = this
    if (FINDS_ANY_FORM.test(formScripts)) return true
    const names = [attributeOf(form, 'id'), attributeOf(form, 'name'), attributeOf(form, 'class')?.split(' ')[0]]
    if (names.some((name) => name && formScripts.includes(name))) return true
    // A custom element sends a value of its own.
    return all(form, '[name]').some((element) => tagOf(element).includes('-'))
  }
}
