import { all } from '../capture/dom.ts'
import type { ViewportRect } from '../highlight/rect.ts'

const STYLE = `
:host { all: initial !important; display: contents !important }
.shield {
  position: fixed; inset: 0; width: auto; height: auto; margin: 0; padding: 0; border: 0; overflow: hidden;
  background: none; cursor: crosshair; direction: ltr; color-scheme: light dark;
  --surface: #fff; --text: #191c26; --border: #868da0; --accent: #3451d1; --on-accent: #fff;
}
@media (prefers-color-scheme: dark) {
  .shield { --surface: #1e212a; --text: #e9ebf2; --accent: #9db0ff; --on-accent: #11162e }
}
.through, .frame { pointer-events: none }
.frame { position: absolute; margin: -4px; padding: 2px; border: 2px dashed #3451d1; border-radius: 4px; box-shadow: 0 0 0 1px #fff9 }
.pointed { border: 2px solid #868da0 }
.chosen { border: 2px solid #0f7b55; background: #0f7b5524 }
.bar {
  position: absolute; inset: auto 12px 16px; display: flex; align-items: center; gap: 8px; width: fit-content; max-width: 640px;
  margin: auto; padding: 10px 10px 10px 14px; border: 1px solid var(--border); border-radius: 10px; outline: 0;
  background: var(--surface); color: var(--text); box-shadow: 0 8px 28px #0005; cursor: default; pointer-events: auto;
  font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
}
.high { inset: 16px 12px auto }
button {
  flex: none; min-height: 30px; padding: 0 12px; border: 1px solid var(--border); border-radius: 6px;
  background: none; color: inherit; font: inherit; cursor: pointer;
}
button:focus { outline: 2px solid var(--accent); outline-offset: 1px }
.confirm { border-color: transparent; background: var(--accent); color: var(--on-accent) }
`

const FRAMES = ['field', 'pointed', 'chosen'] as const

/** A sheet over the whole viewport that takes the pointer in the page's stead, with a bar that says what to do. */
export class Shield {
  readonly root: ShadowRoot
  readonly bar = create('div', { className: 'bar', role: 'dialog', ariaLabel: 'Formlens', tabIndex: -1 })
  readonly confirm = create('button', { className: 'confirm', hidden: true })
  readonly cancel = create('button', {})
  private readonly message = create('div', { role: 'status' })
  private readonly sheet = create('div', { className: 'shield', popover: 'manual' })
  private readonly frames = FRAMES.map((name) => create('div', { className: `frame ${name}` }))
  private readonly host = create('formlens-picker', {})

  constructor(language: string) {
    // A constructed style sheet is allowed under any content security policy.
    const style = new CSSStyleSheet()
    style.replaceSync(STYLE)
    this.root = this.host.attachShadow({ mode: 'closed' })
    this.root.adoptedStyleSheets = [style]
    this.bar.lang = language
    this.bar.append(this.message, this.confirm, this.cancel)
    this.sheet.append(...this.frames, this.bar)
    this.root.append(this.sheet)
    // All that is outside an open modal dialog is inert.
    ;(all(document, 'dialog:modal').at(-1) ?? document.documentElement).append(this.host)
    this.sheet.showPopover()
    this.bar.focus({ preventScroll: true })
  }

  say(text: string): void {
    this.message.textContent = text
  }

  draw(boxes: Partial<Record<(typeof FRAMES)[number], ViewportRect | undefined>>): void {
    const zoom = this.sheet.getBoundingClientRect().width / this.sheet.offsetWidth
    for (const [at, frame] of this.frames.entries()) {
      const rect = boxes[FRAMES[at] as keyof typeof boxes]
      frame.hidden = !rect
      if (!rect) continue
      const [left, top, width, height] = [rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top].map(
        (it) => it / zoom,
      )
      frame.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`
    }
    this.bar.classList.toggle('high', (boxes.field?.top ?? 0) > innerHeight * 0.6)
  }

  /** Whether the pointer, and a look-up of what is at a point, go through to the page. */
  letThrough(isOpen: boolean): void {
    this.sheet.classList.toggle('through', isOpen)
  }

  remove(): void {
    this.host.remove()
  }
}

const create = (tag: string, properties: Partial<HTMLElement>): HTMLElement =>
  Object.assign(document.createElementNS('http://www.w3.org/1999/xhtml', tag), properties)
