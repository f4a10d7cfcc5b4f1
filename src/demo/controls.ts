import type { Query } from './query.ts'

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** An option is `value=Text`, or a text that is its own value. */
function optionOf(option: string): [value: string, text: string] {
  const [value = '', text = value] = option.split('=')
  return [value, text]
}

/** Writes controls that show what was submitted, as a result page does. */
export function controlsFor(query: Query) {
  const marked = (name: string, value: string, mark: string) => (query.all(name).includes(value) ? ` ${mark}` : '')
  const choices = (type: string, name: string, options: string[], isFirstChosen: boolean) =>
    options
      .map(optionOf)
      .map(([value, text], index) => {
        const checked = isFirstChosen && index === 0 && !query.one(name) ? ' checked' : marked(name, value, 'checked')
        return `<label class="choice"><input type="${type}" name="${name}" value="${value}"${checked}> ${text}</label>`
      })
      .join(' ')

  return {
    box: (name: string, attributes = '') =>
      `<input name="${name}" id="${name}" value="${escapeHtml(query.one(name))}" ${attributes}>`,
    select: (name: string, options: string[]) =>
      `<select name="${name}" id="${name}">${options
        .map(optionOf)
        .map(([value, text]) => `<option value="${value}"${marked(name, value, 'selected')}>${text}</option>`)
        .join('')}</select>`,
    radios: (name: string, options: string[]) => choices('radio', name, options, true),
    checkboxes: (name: string, options: string[]) => choices('checkbox', name, options, false),
  }
}

export type ControlWriters = ReturnType<typeof controlsFor>

export const numbers = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String(first + index))

const labelFor = (control: string, label: string) =>
  `<label for="${/ id="([^"]+)"/.exec(control)?.[1]}">${label}</label>`

export const above = (label: string, control: string) =>
  `<div class="field">${labelFor(control, label)}${control}</div>`
export const floating = (label: string, control: string) =>
  `<div class="field floating">${control}${labelFor(control, label)}</div>`
export const fieldset = (legend: string, controls: string) =>
  `<fieldset><legend>${legend}</legend>${controls}</fieldset>`
export const definition = (label: string, controls: string) => `<dl><dt>${label}</dt><dd>${controls}</dd></dl>`

/** A layout table of the old kind, with no declared labels. */
export const table = (rows: string[][]) =>
  `<table cellpadding="4">${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`
