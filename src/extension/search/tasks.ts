import type { FillJob } from '../../page/fill/job.ts'
import type { Plan } from '../../query/plan/plan.ts'
import type { Site } from '../../schema/unified-interface.ts'

const PATIENCE_MS = { searching: 8000, filling: 4000 }

export function jobOf({ schema }: Site, { settings }: Plan, searching: boolean): FillJob {
  // Options are read afresh in the page, and can be most of a schema's size.
  const form = {
    ...schema,
    controls: schema.controls.map(({ options: _, ...control }) => control),
    attributes: schema.attributes.map(({ values: _, ...attribute }) => attribute),
  }
  return { form, settings, searching, patienceMs: PATIENCE_MS[searching ? 'searching' : 'filling'] }
}
