/** The properties of a row that points at something on the page, for the pointer and the keyboard alike. */
export const pointing = (point: () => void) => ({ tabIndex: 0, onPointerEnter: point, onFocusIn: point })

/** Those of the list of such rows. */
export const unpointing = (stop: () => void) => ({ onPointerLeave: stop, onFocusOut: stop })
