// A change often takes away the control that asked for it. The keyboard then goes on from the nearest one that is left.

const FOCUSABLE = ':is(a[href], button, input, select, summary, [tabindex="0"]):not(:disabled, [tabindex="-1"])'

/** What last had the focus in a view, then its neighbours and those of its ancestors, as they were then. */
let place: Element[] = []
let lastFocused: Element | undefined
let lastHash = ''

function surroundingsOf(element: Element | null): Element[] {
  if (!element || element.matches('.view')) return []
  const { nextElementSibling, previousElementSibling, parentElement } = element
  return [element, nextElementSibling ?? [], previousElementSibling ?? [], surroundingsOf(parentElement)].flat()
}

function focusableIn(element: Element): HTMLElement | undefined {
  const all = [element, ...element.querySelectorAll(FOCUSABLE)]
  return all.find((it): it is HTMLElement => it.matches(FOCUSABLE) && it.checkVisibility())
}

export function returnFocus(): void {
  // A view that is drawn anew has the same button again, and a list has the row of the view that was left.
  const again = document.getElementById(place[0]?.id ?? '')
  const near = [again ?? [], place].flat().map(focusableIn).find(Boolean)
  const row = document.querySelector<HTMLElement>(`.row-title[href="${CSS.escape(lastHash)}"]`)
  // Scrolling takes rows out of a long table too, and must not be pulled back.
  ;(near ?? row ?? document.querySelector('h1'))?.focus({ preventScroll: Boolean(near ?? !row) })
}

/** Returns the function that stops it. */
export function keepFocus(): () => void {
  function note({ target }: FocusEvent) {
    lastFocused = target as Element
    if (!lastFocused.closest('.view')) return
    place = surroundingsOf(lastFocused)
    lastHash = location.hash
  }
  const observer = new MutationObserver(() => {
    const isGone = lastFocused && (!lastFocused.isConnected || lastFocused.matches(':disabled'))
    if (isGone && (document.activeElement === document.body || document.activeElement === lastFocused)) returnFocus()
  })
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  addEventListener('focusin', note)
  return () => {
    observer.disconnect()
    removeEventListener('focusin', note)
  }
}
