/** Bound rather than wrapped: a fresh page would profile and compile each wrapper, which costs more than all its calls. */
function oneOf(...types: string[]): (type: string) => boolean {
  return Set.prototype.has.bind(new Set(types))
}

const TEXT_BOXES = ['text', 'search', 'email', 'tel', 'url', 'textarea', 'textbox', 'searchbox']
const OTHER_BOXES = ['password', 'number', 'spinbutton', 'date', 'datetime-local', 'month', 'week', 'time']

export const isButton = oneOf('submit', 'image', 'button', 'reset')
export const isSubmitter = oneOf('submit', 'image')
export const isChoice = oneOf('radio', 'checkbox', 'switch')
export const isList = oneOf('select', 'combobox', 'listbox')
export const isNumeric = oneOf('number', 'range', 'slider', 'spinbutton')
export const isTextBox = oneOf(...TEXT_BOXES)

/** Whether a person types into it. */
export const isBox = oneOf(...TEXT_BOXES, ...OTHER_BOXES)
