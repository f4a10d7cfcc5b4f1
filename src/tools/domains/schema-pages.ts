import { readFileSync } from 'node:fs'
import { CORPUS } from '../train/corpus.ts'

interface Field {
  type: string
  options?: string[]
}

export interface SourceSchema {
  id: string
  site: string
  domain: string
  attributes: { label: string; concept: string | null; fields: Field[] }[]
}

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** The markup of each control of a field. Its name gives nothing away. */
function controlsOf({ type, options = [] }: Field, name: string): string[] {
  if (type === 'select')
    return [`<select name=${name}>${options.map((text) => `<option>${escaped(text)}`).join('')}</select>`]
  if (type !== 'radio' && type !== 'checkbox') return [`<input name=${name}>`]
  return (options.length ? options : ['']).map(
    (text, value) => `<label><input type=${type} name=${name} value=${value}>${escaped(text)}</label>`,
  )
}

export const tel8Schemas = (): SourceSchema[] =>
  readFileSync(`${CORPUS}/tel8.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** Schemas drawn as plain pages, each with a concept for the first control of every attribute. */
export function schemaPages(sources: readonly SourceSchema[]) {
  return sources.map(({ id, site, domain, attributes }) => {
    const cells = attributes.map(({ fields }, row) =>
      fields.flatMap((field, at) => controlsOf(field, `f${row * 7919 + at * 104_729}`)),
    )
    const rows = attributes.map(({ label }, row) => `<tr><td>${escaped(label)}<td>${cells[row]?.join(' ')}`)
    const html = `<!doctype html><meta charset=utf-8><form action=/search><table cellpadding=6>${rows.join('')}</table><button>Search</button></form>`
    const concepts = attributes.flatMap(({ concept }, row) => cells[row]?.map((_, at) => (at ? null : concept)) ?? [])
    return { id, site, domain, html, concepts }
  })
}
