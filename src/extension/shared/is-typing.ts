const TEXT_BOX = 'textarea, input:not([type=checkbox], [type=radio])'

/** Whether the focus is in a text box, whose keys and focus are its own. */
export const isTyping = (): boolean => document.activeElement?.matches(TEXT_BOX) ?? false
