import { createHash } from 'node:crypto'
import type { Form, PageSchema } from '../../schema/page-schema.ts'
import { siteOf } from './sites.ts'

/**
 * What stays the same wherever a site shows this interface: its fields, and where it sends them.
 * Two forms that share a mark are one. Hidden values and options are left out, because they vary from page to page.
 */
export function marksOf(form: Form, page: PageSchema): string[] {
  const inUse = new Set(form.attributes.flatMap(({ controls }) => controls))
  const names = form.controls.filter(({ id }) => inUse.has(id)).map(({ name, label }) => name ?? label)
  const mark = (target: unknown) =>
    createHash('sha256')
      .update(JSON.stringify([siteOf(page.url), [...new Set(names)].sort(), target]))
      .digest('base64url')
      .slice(0, 16)

  const action = URL.parse(form.action ?? '')
  const marks = action ? [mark(action.host + action.pathname)] : []
  // A form without an action of its own has another on each page. Its labels tell it apart instead.
  if (!action || action.pathname === new URL(page.url).pathname)
    marks.push(mark(form.attributes.map(({ label }) => label)))
  return marks
}
