import { attributeOf } from '../../query/site-of.ts'
import type { UnifiedInterface } from '../../schema/unified-interface.ts'
import { columns } from '../output/columns.ts'
import { counted } from '../output/wording.ts'
import { printable, printJson, write } from '../terminal.ts'
import { type UnifyCommandOptions, unifyInputs } from './unify-inputs.ts'

function tableOf({ domain, attributes, sites }: UnifiedInterface): string {
  const rows = attributes.map(({ key, label, type, unit, coverage, members, values = [] }) => {
    const labels = members.flatMap((member) => attributeOf(sites, member)?.label ?? [])
    const listed = (texts: string[]) => [...new Set(texts)].slice(0, 12).join(', ')
    const share = `${Math.round(coverage * 100)}%`
    return [
      key,
      label,
      unit ? `${type} (${unit})` : type,
      share,
      listed(labels),
      listed(values.map(({ text }) => text)),
    ]
  })
  const heading = `${printable(domain ?? 'No known domain')}: ${counted(sites.length, 'form')}`
  return [heading, ...columns([['Key', 'Label', 'Type', 'Sites', 'Their labels', 'Values'], ...rows]), ''].join('\n')
}

export async function runUnify(inputs: string[], options: UnifyCommandOptions): Promise<void> {
  const unified = await unifyInputs(inputs, options)
  await (options.format === 'table' ? write(tableOf(unified)) : printJson(unified))
}
