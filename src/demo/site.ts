import type { ControlWriters } from './controls.ts'
import type { Query } from './query.ts'

export type DemoLanguage = 'en' | 'zh'

/** Text is written `English|中文`: a site shows its own language, and a search matches either. */
export type CatalogueEntry = Record<string, string | number>

export type EntryPredicate = (row: CatalogueEntry) => boolean

export interface Catalogue {
  domain: string
  heading: string
  /** The fields that a result list shows, with their headings. */
  columns: Record<string, string>
  rows: CatalogueEntry[]
}

/** How a site shows its results. */
export interface Listing {
  pager: 'numbered' | 'next' | 'button' | 'endless'
  pageSize: number
  /** The markup of some rows, and of what holds them, which has the class `rows`. */
  draw(rows: CatalogueEntry[], site: DemoSite): string
}

export interface DemoSite {
  slug: string
  name: string
  /** What sets it apart, for the index page. */
  trait: string
  language: DemoLanguage
  catalogue: Catalogue
  look: 'modern' | 'retro' | 'sidebar' | 'portal'
  colour: string
  /** get: a plain form. token: a POST whose token is good once. script: a React app that fetches its results. */
  transport: 'get' | 'token' | 'script'
  encoding?: 'gbk'
  /** Without one, all results are in one table. */
  listing?: Listing
  /** The markup inside the form. */
  form(controls: ControlWriters): string
  conditions(query: Query): EntryPredicate[]
}

export const YUAN_PER_DOLLAR = 7

export function inLanguage(text: string, language: DemoLanguage): string {
  const [english = '', chinese = english] = text.split('|')
  return language === 'zh' ? chinese : english
}

/** Rows from lines of `;`-separated cells. Each row gets its line number as `id`. */
export function rowsOf(fields: string[], lines: string): CatalogueEntry[] {
  const typed = (cell: string) => (/^\d{1,6}(\.\d+)?$/.test(cell) ? Number(cell) : cell)
  return lines
    .trim()
    .split('\n')
    .map((line, index) => {
      const cells = line.split(';').map((cell) => typed(cell.trim()))
      return { id: index + 1, ...Object.fromEntries(fields.map((field, column) => [field, cells[column] ?? ''])) }
    })
}

/** The distinct values of a field, as a select lists them. */
export const valuesOf = (catalogue: Catalogue, field: string, language: DemoLanguage): string[] => [
  ...new Set(catalogue.rows.map((row) => inLanguage(String(row[field]), language))),
]
