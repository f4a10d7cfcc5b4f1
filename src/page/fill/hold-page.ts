/**
 * Keeps a page that submits on every change from doing so. `inPlace` keeps it from changing its address too.
 * Returns the function that lets go.
 */
export function holdPage(elements: Element[], { inPlace = false } = {}): () => void {
  const holding = new AbortController()
  const options = { capture: true, signal: holding.signal }
  const stopSubmit = (event: Event) => {
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  const stopLeaving = (event: NavigateEvent) => {
    if ((inPlace || !event.destination.sameDocument) && !event.userInitiated) event.preventDefault()
  }
  for (const element of elements) {
    const view = element.ownerDocument.defaultView
    element.getRootNode().addEventListener('submit', stopSubmit, options)
    // form.submit() sends no submit event.
    view?.navigation.addEventListener('navigate', stopLeaving, options)
  }
  return () => holding.abort()
}
