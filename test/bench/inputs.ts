import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PageSchema } from '../../src/schema/page-schema.ts'
import { numbered } from './measure.ts'

export const ORDINARY_FIELDS = 6
const BOOK_LABELS = ['Title', 'Author', 'ISBN', 'Publisher', 'Keywords']

const times = (count: number, write: (at: number) => string) => numbered(count, write).join('')
const box = (label: string, at: number) => `<p><label>${label} <input name="f${at}"></label></p>`
const form = (fields: string, action = '/find') =>
  `<form action="${action}" role="search">${fields}<button>Search</button></form>`

/** A book search above 150 articles. `action` tells one site's form from another's. */
export function ordinaryPage(action?: string) {
  const subject = `<p>Subject <select name="subject">${times(40, (at) => `<option>Subject ${at}`)}</select></p>`
  const articles = times(150, (at) => `<article><h3>Book ${at}</h3><p>${'About the book. '.repeat(15)}</article>`)
  return `<!doctype html><title>Books</title>${form(BOOK_LABELS.map(box).join('') + subject, action)}${articles}`
}

/** One search form with that many fields, the first of them "Title". */
export function pageOf(fields: number) {
  if (fields === ORDINARY_FIELDS) return ordinaryPage()
  return `<!doctype html><title>Books</title>${form(times(fields, (at) => box(BOOK_LABELS[at] ?? `Field ${at}`, at)))}`
}

const scratch = mkdtempSync(join(tmpdir(), 'formlens-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

/** An empty folder that goes when the process ends. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'input-'))

export function scratchFile(name: string, content: string) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}

/** Fails the run, because the time of a wrong answer means nothing. */
export function checkFields(schema: PageSchema, fields: number) {
  const found = schema.forms[0]?.attributes.length ?? 0
  if (found !== fields) throw new Error(`${found} of ${fields} fields were read. ${schema.warnings.join(' ')}`)
}
