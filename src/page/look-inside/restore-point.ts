import { all, parentOf } from '../capture/dom.ts'
import { saysOpen, toggle } from './disclose.ts'

function focusedIn(root: Document | ShadowRoot): Element | null {
  const active = root.activeElement
  const inner = active?.shadowRoot ?? (active as HTMLIFrameElement | null)?.contentDocument
  return (inner && focusedIn(inner)) ?? active
}

/** What opening a panel may change beside the panel: the focus, scrolling, and the open one of an accordion. */
export class RestorePoint {
  private readonly document: Document
  private readonly focused: Element | null
  private readonly unfolded: Element[]
  private readonly scrolls = new Map<Element, ScrollToOptions>()
  private readonly names = new Map<HTMLDetailsElement, string>()

  constructor(document: Document) {
    this.document = document
    this.focused = focusedIn(document)
    this.unfolded = all(document, '[aria-expanded=true]:not([aria-haspopup],[role=combobox])')
    this.noteAround(document.body ?? document.documentElement)
  }

  /** Notes how far the panes around a face are scrolled, and lets it open beside the other <details> of its name. */
  noteAround(face: Element): void {
    for (let at: Element | null = face; at; at = parentOf(at))
      if (!this.scrolls.has(at)) this.scrolls.set(at, { left: at.scrollLeft, top: at.scrollTop, behavior: 'instant' })
    const details = parentOf(face) as HTMLDetailsElement | null
    if (details?.localName !== 'details' || !details.name) return
    this.names.set(details, details.name)
    details.removeAttribute('name')
  }

  /** Opens again what an accordion closed for another section. True if there was any. */
  unfold(): boolean {
    const closed = this.unfolded.filter((face) => face.isConnected && !saysOpen(face))
    for (const face of closed) toggle(face as HTMLElement)
    return closed.length > 0
  }

  restore(): void {
    for (const [details, name] of this.names) details.name = name
    const focused = focusedIn(this.document) as HTMLElement | null
    if (focused !== this.focused) {
      focused?.blur()
      ;(this.focused as HTMLElement | null)?.focus({ preventScroll: true })
    }
    for (const [pane, place] of this.scrolls) pane.scrollTo(place)
  }
}
