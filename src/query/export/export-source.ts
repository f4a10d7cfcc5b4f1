import { InputError } from '../../schema/input-error.ts'
import { planAssignments } from '../input/plan-assignments.ts'
import type { Assignments } from '../input/read-assignments.ts'
import type { Source } from '../site-of.ts'
import { curlCommands } from './curl-command.ts'
import type { ExportFormat } from './formats.ts'
import { inertJson } from './inert-json.ts'
import { obstacleTo } from './obstacles.ts'
import { playwrightScript } from './playwright-script.ts'
import { toolDefinition } from './tool-definition.ts'

/** The text of an export. It holds no values but the ones that are passed. */
export function exportSource(format: ExportFormat, source: Source, values: Assignments = {}): string {
  if (format === 'tool' && Object.keys(values).length) throw new InputError('A tool definition takes no values.')
  const plans = planAssignments(source, values)
  const obstacles = plans.map(({ site, plan }) => obstacleTo(format, site, plan))
  const [obstacle] = obstacles
  if (obstacle && obstacles.every(Boolean)) {
    const subject = plans.length > 1 ? 'any of these forms. The first' : 'this form'
    throw new InputError(`There is no ${format} export for ${subject}: ${obstacle.en.replace(/^It/, 'it')}.`)
  }
  if (format === 'tool') return `${inertJson(toolDefinition(source), 2)}\n`
  if (!plans.length) throw new InputError('This unified interface has no sites to search.')
  if (format === 'curl') return curlCommands(plans)
  return playwrightScript(source, values, plans)
}
