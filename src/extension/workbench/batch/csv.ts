import { type CsvCell, writeCsv } from '../../../merge/csv.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'

const HEADINGS =
  'file url title error form kind domain action method label concept role type operators unit values controls'.split(
    ' ',
  )

/** A row for each attribute. A form without attributes, and a page without forms, have one row each. */
function rowsOf(path: string, { url, title, error, forms }: PageSchema): CsvCell[][] {
  const page = [path, url, title, error]
  if (forms.length === 0) return [page]
  return forms.flatMap(({ kind, domain, action, method, attributes, controls }, position) => {
    const form = [...page, position, kind, domain, action, method]
    const names = new Map(controls.map(({ id, name, selector }) => [id, name ?? selector]))
    if (attributes.length === 0) return [form]
    return attributes.map(({ label, concept, role, type, operators, unit, values = [], controls: ids }) => {
      const sentAs = [...new Set(ids.map((id) => names.get(id)))]
      return [...form, label, concept, role, type, operators.join(' | '), unit, values.join(' | '), sentAs.join(' | ')]
    })
  })
}

export const toCsv = (pages: { path: string; schema: PageSchema }[]): string =>
  writeCsv(
    HEADINGS,
    pages.flatMap(({ path, schema }) => rowsOf(path, schema)),
  )
