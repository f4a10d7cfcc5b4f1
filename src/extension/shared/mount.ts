import { type ComponentChild, render } from 'preact'
import { locale } from './i18n.ts'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/surfaces.css'

/** Starts an extension page, with the shared styles and the views' language. */
export function mount(view: ComponentChild): void {
  document.documentElement.lang = locale
  render(view, document.body)
}
