import { Download } from 'lucide-preact'
import { useMemo, useState } from 'preact/hooks'
import { exportSource } from '../../query/export/export-source.ts'
import { EXPORT_FORMATS, type ExportFormat } from '../../query/export/formats.ts'
import { NO_ADDRESS, obstacleTo } from '../../query/export/obstacles.ts'
import { toolName } from '../../query/export/tool-name.ts'
import { assignmentsOf } from '../../query/input/assignments-of.ts'
import type { Assignments } from '../../query/input/read-assignments.ts'
import { type Source, sitesOf } from '../../query/site-of.ts'
import type { QueryValues } from '../../query/values.ts'
import { Button } from '../shared/button.tsx'
import { CopyButton } from '../shared/copy-button.tsx'
import { download } from '../shared/download.ts'
import { language } from '../shared/i18n.ts'
import { t } from './messages.ts'

export interface ExportProps {
  source: Source
  /** What is typed into the source's form. */
  values?: QueryValues
}

const FILES = {
  tool: { ending: 'tool.json', type: 'application/json' },
  curl: { ending: 'sh', type: 'application/x-sh' },
  playwright: { ending: 'mjs', type: 'text/javascript' },
}

/** Why there is no such export. A question may have faults of its own, which only making the export shows. */
function refusalOf(format: ExportFormat, source: Source, question?: Assignments): string | undefined {
  const obstacles = sitesOf(source).map((site) => obstacleTo(format, site))
  const withoutSites = format === 'tool' ? undefined : NO_ADDRESS
  if (obstacles.every(Boolean)) return (obstacles[0] ?? withoutSites)?.[language]
  try {
    if (question) exportSource(format, source, question)
  } catch (error) {
    return (error as Error).message
  }
}

function ExportRow({ format, source, question }: { format: ExportFormat; source: Source; question?: Assignments }) {
  const refusal = useMemo(() => refusalOf(format, source, question), [format, source, question])
  const text = () => exportSource(format, source, question)
  const save = () => download(`${toolName(source)}.${FILES[format].ending}`, text(), FILES[format].type)
  return (
    <li class="row">
      <span class="grow">
        <b>{t.formats[format]}</b>
        <span class="plan-reason muted">{refusal ?? t.purposes[format]}</span>
      </span>
      {!refusal && <CopyButton variant="quiet" text={text} />}
      {!refusal && <Button variant="quiet" icon={Download} label={t.save(t.formats[format])} onClick={save} />}
    </li>
  )
}

export function ExportList({ source, values }: ExportProps) {
  // The choice holds for the question that it was made for, so that the next one is not exported unasked.
  const [chosen, choose] = useState<QueryValues>()
  const typed = useMemo(() => assignmentsOf(source, values ?? {}), [source, values])
  const question = values && chosen === values ? typed : undefined
  return (
    <>
      <ul>
        {EXPORT_FORMATS.map((format) => (
          <ExportRow key={format} format={format} source={source} question={format === 'tool' ? undefined : question} />
        ))}
      </ul>
      {Object.keys(typed).length > 0 && (
        <label class="row">
          <input type="checkbox" checked={!!question} onChange={() => choose(question ? undefined : values)} />
          {t.includeValues}
        </label>
      )}
      <p class="muted">{question ? t.withValues : t.noValues}</p>
    </>
  )
}
