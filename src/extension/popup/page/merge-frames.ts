import type { FrameReading } from '../../../page/content-protocol.ts'
import type { PathStep } from '../../../schema/control.ts'
import type { Form, PageSchema } from '../../../schema/page-schema.ts'
import type { Submission } from '../../../schema/submission.ts'

export interface ReadFrame {
  frameId: number
  reading: FrameReading
}

/** The run of the merged forms that came from one frame. */
export interface FrameShare {
  frameId: number
  first: number
  count: number
}

export interface MergedPage {
  schema: PageSchema
  shares: FrameShare[]
  /** The warnings that are about something other than an unread frame. */
  otherWarnings: string[]
}

/**
 * Appends the forms of frames that were read on their own to those of the top frame.
 * A frame counts only where its parent reported it as drawn and unread.
 */
export function mergeFrames(top: ReadFrame, others: ReadFrame[]): MergedPage {
  const forms: Form[] = []
  const shares: FrameShare[] = []
  const unread = new Set<string>()
  const warnings: string[] = []
  const otherWarnings: string[] = []
  const unplaced = [...others]
  const queue = [{ ...top, path: [] as PathStep[] }]

  for (const { frameId, reading, path } of queue) {
    const prefix = `f${shares.length}-`
    shares.push({ frameId, first: forms.length, count: reading.schema.forms.length })
    for (const form of reading.schema.forms) forms.push(path.length > 0 ? intoFrame(form, prefix, path) : form)

    for (const frame of reading.unreadFrames) {
      const at = unplaced.findIndex((other) => other.reading.address === frame.address)
      const [child] = at < 0 ? [] : unplaced.splice(at, 1)
      if (child) queue.push({ ...child, path: [...path, ...frame.path] })
      else unread.add(frame.origin)
    }
    for (const warning of reading.schema.warnings) {
      const named = reading.unreadFrames.filter(({ origin }) => warning.endsWith(`: ${origin}`))
      if (named.length === 0) otherWarnings.push(warning)
      if (named.length === 0 || named.some(({ origin }) => unread.has(origin))) warnings.push(warning)
    }
  }

  const unreadFrames = unread.size > 0 ? [...unread] : undefined
  return {
    schema: { ...top.reading.schema, forms, warnings, unreadFrames },
    shares,
    otherWarnings: [...new Set(otherWarnings)],
  }
}

/** The id that a control has in its own frame's reading. */
export const idInFrame = (id: string): string => id.replace(/^f\d+-/, '')

/** Gives a form's controls ids that are unique in the page, and the way to them from the top document. */
function intoFrame(form: Form, prefix: string, path: PathStep[]): Form {
  const renamed = ({ submitter, entries, ...submission }: Submission): Submission => ({
    ...submission,
    submitter: submitter === null ? null : prefix + submitter,
    entries: entries.map((entry) => ('control' in entry ? { ...entry, control: prefix + entry.control } : entry)),
  })
  return {
    ...form,
    controls: form.controls.map((control) => ({
      ...control,
      id: prefix + control.id,
      index: null,
      path: [...path, ...(control.path ?? [])],
    })),
    attributes: form.attributes.map((attribute) => ({
      ...attribute,
      controls: attribute.controls.map((id) => prefix + id),
      members: attribute.members.map((member) => ({ ...member, control: prefix + member.control })),
    })),
    joins: form.joins && prefix + form.joins,
    submission: renamed(form.submission),
    subforms: form.subforms?.map((subform) => ({
      ...subform,
      controls: subform.controls.map((id) => prefix + id),
      submission: renamed(subform.submission),
    })),
  }
}
