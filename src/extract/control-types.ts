const BUTTONS = new Set(['submit', 'image', 'button', 'reset'])
const CHOICES = new Set(['radio', 'checkbox', 'switch'])
const LISTS = new Set(['select', 'combobox', 'listbox'])
const TEXT_BOXES = new Set(['text', 'search', 'email', 'tel', 'url', 'textarea', 'textbox', 'searchbox'])
const OTHER_BOXES = new Set(['password', 'number', 'spinbutton', 'date', 'datetime-local', 'month', 'week', 'time'])

export const isButton = (type: string): boolean => BUTTONS.has(type)
export const isSubmitter = (type: string): boolean => type === 'submit' || type === 'image'
export const isChoice = (type: string): boolean => CHOICES.has(type)
export const isList = (type: string): boolean => LISTS.has(type)
export const isTextBox = (type: string): boolean => TEXT_BOXES.has(type)

/** Whether a person types into it. */
export const isBox = (type: string): boolean => TEXT_BOXES.has(type) || OTHER_BOXES.has(type)
