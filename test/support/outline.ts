import type { Form, PageSchema } from '../../src/schema/page-schema.ts'

/** Each attribute in a line: `label: type [names] = values …`, where the dots mark options that come later. */
export function outline(form: Form): string[] {
  return form.attributes.map(({ label, type, members, values, incomplete, range }) => {
    const parts = members.map(({ control: id, duty }) => {
      const { name, type } = form.controls.find((control) => control.id === id)
      return (name ?? `<${type}>`) + (duty === 'value' ? '' : `/${duty}`)
    })
    const offered = values ? ` = ${values.join(', ')}` : range ? ` = ${range.min}..${range.max}` : ''
    return `${label}: ${type} [${[...new Set(parts)].join(' ')}]${offered}${incomplete ? ' …' : ''}`
  })
}

export const outlineAll = ({ forms }: PageSchema): string[] => forms.flatMap(outline)
