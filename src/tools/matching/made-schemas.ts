import type { SourceSchema } from '../domains/schema-pages.ts'
import { readLines } from '../lexicon/read-lexicon.ts'

const ATTRIBUTE = /^(\w+)>(.*?)(?:(==?)(.*)|(\?))?$/

function attributeOf(text: string): SourceSchema['attributes'][number] {
  const [, concept, label, sign, options, tick] = ATTRIBUTE.exec(text.trim()) ?? []
  if (!concept || !label) throw new Error(`made-schemas.txt: cannot read "${text}"`)
  const type = tick || sign === '==' ? 'checkbox' : sign ? 'select' : 'text'
  return { concept, label, fields: [{ type, options: options?.split(',') ?? [] }] }
}

/** All forms of a domain have it as their site, so that a fold leaves out whole domains. */
export const madeSchemas = (part: 'training' | 'held back'): SourceSchema[] =>
  readLines(new URL('made-schemas.txt', import.meta.url))
    .filter(({ heading }) => (heading.trim() || 'training') === part)
    .map(({ section, head, body }) => ({
      id: `${section}-${head}`,
      site: section,
      domain: section,
      attributes: body.split(';').map(attributeOf),
    }))
