import type { Attribute } from '../../schema/attribute.ts'
import type { Form, PageSchema } from '../../schema/page-schema.ts'
import { printable } from '../terminal.ts'
import { columns } from './columns.ts'
import { counted, shortAddress } from './wording.ts'

const HEADINGS = ['Label', 'Type', 'Operators', 'Fields', 'Values']
const VALUES_SHOWN = 3

const indented = (line: string) => `  ${line}`

/** A page schema for people. Forms that are no search forms get one line each, unless `allKinds`. */
export function schemaTable({ url, title, forms, warnings, error }: PageSchema, allKinds: boolean): string {
  const notes = [...(error ? [`error: ${error}`] : []), ...warnings.map((warning) => `warning: ${warning}`)]
  if (!error && !forms.length) notes.push('No form on this page.')
  const body = [...notes.map(printable), ...forms.flatMap((form, position) => formLines(form, position, allKinds))]
  return [printable(`${shortAddress(url)}  ${title}`.trim()), ...body.map(indented)].join('\n')
}

function formLines(form: Form, position: number, allKinds: boolean): string[] {
  const summary = [form.kind, form.domain, counted(form.attributes.length, 'attribute')].filter(Boolean).join(', ')
  const heading = printable(`Form ${position}: ${summary}${form.action ? `  ${form.method} ${form.action}` : ''}`)
  if (!form.attributes.length || !(allKinds || form.kind === 'search')) return [heading]
  const names = new Map(form.controls.map(({ id, name }) => [id, name]))
  const rows = form.attributes.map((attribute) => [
    attribute.label ?? '(no label)',
    typeOf(attribute),
    attribute.operators.join(', '),
    [...new Set(attribute.controls.map((id) => names.get(id)))].filter(Boolean).join(', '),
    valuesOf(attribute),
  ])
  return [heading, ...columns([HEADINGS, ...rows]).map(indented)]
}

function typeOf({ type, unit, role, required }: Attribute): string {
  return [unit ? `${type} (${unit})` : type, role !== 'condition' && role, required && 'required']
    .filter(Boolean)
    .join(', ')
}

function valuesOf({ values, fields, range, dateFormat }: Attribute): string {
  const choices = values ?? fields
  if (choices?.length) {
    const shown = choices.slice(0, VALUES_SHOWN).join(' | ')
    return choices.length > VALUES_SHOWN ? `(${choices.length}) ${shown} | …` : shown
  }
  return range ? `${range.min ?? ''}..${range.max ?? ''}` : (dateFormat ?? '')
}
