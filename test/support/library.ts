/** A page with one search form of text boxes, from `{name: label}`. */
export function pageWith(url: string, fields: Record<string, string>, changes = {}) {
  const position = (row) => ({ block: 0, row, column: 0 })
  const entries = Object.entries(fields)
  const controls = entries.map(([name, label], row) => ({
    id: `c${row}`,
    name,
    type: 'text',
    index: row,
    selector: `input:nth-of-type(${row + 1})`,
    label,
    ...position(row),
  }))
  const form = {
    kind: 'search',
    confidence: 1,
    domain: 'books',
    name: null,
    action: new URL('search', url).href,
    method: 'GET',
    controls,
    attributes: controls.map(({ id, label }, row) => ({
      label,
      concept: null,
      controls: [id],
      members: [{ control: id, duty: 'value' }],
      role: 'condition',
      type: 'text',
      operators: ['contains'],
      position: position(row),
    })),
    submission: {
      replay: 'url',
      enctype: 'application/x-www-form-urlencoded',
      encoding: 'utf-8',
      submitter: null,
      entries: controls.map(({ id }) => ({ control: id })),
    },
    expression: entries.map(() => 'TE').join('|'),
    rules: [],
    ...changes,
  }
  return { formatVersion: 1, url, title: new URL(url).hostname, forms: [form], warnings: [] }
}

export const amending = (position: number, amendment) => ({
  action: 'amend' as const,
  control: `c${position}`,
  amendment,
})

export const asJsonLines = (pages) => pages.map((page) => `${JSON.stringify(page)}\n`).join('')
