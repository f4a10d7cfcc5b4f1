import { readdirSync, readFileSync } from 'node:fs'

export interface LexiconLine {
  section: string
  heading: string
  head: string
  body: string
}

const FOLDER = new URL('../../language/lexicon/', import.meta.url)
/** Where languages disagree on a spelling, the earlier one has it. */
const FIRST_FILES = ['en.txt', 'zh.txt']

/** The "head: body" lines of a file, each with the "[section] heading" that it stands under. */
export function readLines(file: URL): LexiconLine[] {
  let [section, heading] = ['', '']
  return readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .flatMap((line) => {
      const opening = /^\[(.+?)\](.*)/.exec(line)
      if (opening) [, section = '', heading = ''] = opening
      if (opening || !line || line.startsWith('#')) return []
      const [head = '', ...body] = line.split(':')
      return { section, heading, head: head.trim(), body: body.join(':').trim() }
    })
}

export const termsOf = (body: string): string[] => body.split(',').map((term) => term.trim())

/** The lines of all languages, each with the name of its file. */
export const readLexicon = (): (LexiconLine & { file: string })[] =>
  [...new Set([...FIRST_FILES, ...readdirSync(FOLDER).sort()])].flatMap((file) =>
    readLines(new URL(file, FOLDER)).map((line) => ({ ...line, file })),
  )
