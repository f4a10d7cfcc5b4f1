import { runtime, shadowRootOf } from '../content-chrome.ts'
import { PICK_MESSAGE, type Picked, type PickRequest } from '../content-protocol.ts'
import { Ruler } from '../highlight/ruler.ts'
import { type PageText, PageTexts } from './page-texts.ts'
import { Shield } from './shield.ts'

const SHOW_OUTCOME_MS = 8000

/** A page may act on any of these, also where they hit no element of its own. */
const GESTURES =
  'pointerdown pointerup mousedown mouseup touchstart touchend auxclick dblclick contextmenu keyup keypress'.split(' ')
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }

/**
 * Lets a person choose the text that names some controls, and has the background store it once it is confirmed. The
 * popup is gone by then. Returns the function that ends it.
 */
export function pickLabel(controls: Element[], { wording, typedElsewhere }: PickRequest): () => void {
  controls[0]?.scrollIntoView({ block: 'nearest', behavior: 'instant' })
  const texts = new PageTexts(document, { typedElsewhere, shadowRootOf })
  const steps = texts.around(controls)
  const shield = new Shield(wording.language)
  const lifetime = new AbortController()
  let phase: 'picking' | 'storing' | 'told' = 'picking'
  let pointed: PageText | undefined
  let chosen: PageText | undefined

  function draw() {
    const ruler = new Ruler(document)
    const rectOf = (text?: PageText) => text && ruler.rectAround([text.range])
    const boxes = { field: ruler.rectAround(controls), pointed: rectOf(pointed), chosen: rectOf(chosen) }
    if (phase === 'picking') shield.draw(boxes)
  }

  function textAt({ clientX, clientY }: MouseEvent) {
    shield.letThrough(true)
    const text = texts.at(clientX, clientY)
    shield.letThrough(false)
    return text
  }

  function choose(text: PageText | undefined) {
    chosen = text?.label ? text : undefined
    shield.say(chosen ? wording.question.join(chosen.label) : text ? wording.private : wording.noText)
    shield.confirm.hidden = !chosen
    ;(chosen ? shield.confirm : shield.bar).focus({ preventScroll: true })
    draw()
  }

  function step(by: number) {
    const at = chosen ? steps.indexOf(chosen) : -1
    const text = steps.at(at < 0 ? 0 : (at + by) % steps.length)
    text?.range.startContainer.parentElement?.scrollIntoView({ block: 'nearest', behavior: 'instant' })
    choose(text)
  }

  const report = (label: string | null) => runtime.sendMessage<Picked, string>({ type: PICK_MESSAGE, label })

  async function confirm({ label }: PageText) {
    phase = 'storing'
    shield.say(await report(label).catch(() => wording.failed))
    phase = 'told'
    shield.draw({})
    shield.letThrough(true)
    shield.confirm.hidden = true
    shield.cancel.textContent = wording.close
    shield.cancel.focus({ preventScroll: true })
    setTimeout(end, SHOW_OUTCOME_MS)
  }

  function end() {
    if (lifetime.signal.aborted) return
    lifetime.abort()
    shield.remove()
    // It fails if the extension has been reloaded, and then nothing waits.
    if (phase === 'picking') report(null).catch(() => {})
  }

  const ownAt = ({ clientX, clientY }: MouseEvent) => {
    const element = shield.root.elementFromPoint(clientX, clientY)
    return shield.bar.contains(element) ? element : undefined
  }

  function click(event: MouseEvent) {
    // A screen reader's click has no place.
    const own = event.detail === 0 ? shield.root.activeElement : ownAt(event)
    if (own === shield.cancel) end()
    else if (phase === 'picking' && own === shield.confirm && chosen) confirm(chosen)
    else if (phase === 'picking' && !own) choose(textAt(event))
  }

  function press({ key }: KeyboardEvent) {
    const isOnCancel = shield.root.activeElement === shield.cancel
    const activates = key === 'Enter' || key === ' '
    if (key === 'Escape' || (activates && isOnCancel)) end()
    else if (phase !== 'picking') return
    else if (activates && chosen) confirm(chosen)
    else if (key === 'Tab') (isOnCancel && chosen ? shield.confirm : shield.cancel).focus()
    else if (STEPS[key]) step(STEPS[key])
  }

  /** Once the outcome is told, the page has its pointer and keys back. */
  function isOurs(event: Event): boolean {
    if (phase !== 'told') return true
    if (event instanceof KeyboardEvent)
      return /^(Escape|Enter| )$/.test(event.key) && shield.root.activeElement !== null
    return event instanceof MouseEvent && ownAt(event) !== undefined
  }

  function intercept<Kind extends Event>(type: string, act?: (event: Kind) => void) {
    function take(event: Event) {
      if (!event.isTrusted || !isOurs(event)) return
      event.stopImmediatePropagation()
      const isBrowsers =
        event instanceof KeyboardEvent && (event.ctrlKey || event.metaKey || /^(Page|F\d)/.test(event.key))
      // A touch must go on to scroll, or to become a click.
      if (!isBrowsers && !type.startsWith('touch')) event.preventDefault()
      act?.(event as Kind)
    }
    addEventListener(type, take, { capture: true, signal: lifetime.signal })
  }

  for (const type of GESTURES) intercept(type)
  intercept('click', click)
  intercept('keydown', press)
  intercept<MouseEvent>('pointermove', (event) => {
    pointed = phase === 'picking' && !ownAt(event) ? textAt(event) : undefined
    draw()
  })
  for (const type of ['scroll', 'resize']) addEventListener(type, draw, { capture: true, signal: lifetime.signal })
  addEventListener('pagehide', end, { signal: lifetime.signal })

  shield.confirm.textContent = wording.confirm
  shield.cancel.textContent = wording.cancel
  shield.say(wording.instruction)
  draw()
  return end
}
