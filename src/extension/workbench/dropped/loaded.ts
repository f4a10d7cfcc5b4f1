/** Resolves when an element has loaded what it was last given, or failed to. */
export const loaded = (element: Element): Promise<unknown> =>
  new Promise((resolve) => {
    element.addEventListener('load', resolve, { once: true })
    element.addEventListener('error', resolve, { once: true })
  })
