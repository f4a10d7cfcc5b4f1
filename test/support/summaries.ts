import type { Attribute } from '../../src/schema/attribute.ts'
import type { Form, PageSchema } from '../../src/schema/page-schema.ts'

export const controlsOf = (form: Form, attribute: Attribute) =>
  attribute.controls.map((id) => form.controls.find((control) => control.id === id))

/** Each attribute as `Label: name name`. */
export const outline = (form: Form) =>
  form.attributes.map((attribute) => {
    const names = new Set(controlsOf(form, attribute).map((control) => control.name))
    return `${attribute.label ?? '-'}: ${[...names].join(' ')}`
  })

export const searchForms = (schema: PageSchema) => schema.forms.filter(({ kind }) => kind === 'search')

export const select = (name: string, ...texts: (string | number)[]) =>
  `<select name="${name}">${texts.map((text) => `<option>${text}</option>`).join('')}</select>`

export const numbers = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at)

export const choices = (type: string, name: string, ...texts: string[]) =>
  texts.map((text, at) => `<input type="${type}" name="${name}" value="${at}">${text} `).join('')

export const searchForm = (body: string) => `<form action="/search">${body}<p><button>Search</button></p></form>`

export const tableRows = (...rows: string[][]) =>
  `<table>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`
