import { Download } from 'lucide-preact'
import { exportSource } from '../../query/export/export-source.ts'
import { EXPORT_FORMATS, type ExportFormat } from '../../query/export/formats.ts'
import { NO_ADDRESS, obstacleTo } from '../../query/export/obstacles.ts'
import { toolName } from '../../query/export/tool-name.ts'
import { type Source, sitesOf } from '../../query/site-of.ts'
import { Button } from '../shared/button.tsx'
import { CopyButton } from '../shared/copy-button.tsx'
import { download } from '../shared/download.ts'
import { language } from '../shared/i18n.ts'
import { t } from './messages.ts'

const FILES = {
  tool: { ending: 'tool.json', type: 'application/json' },
  curl: { ending: 'sh', type: 'application/x-sh' },
  playwright: { ending: 'mjs', type: 'text/javascript' },
}

function ExportRow({ format, source }: { format: ExportFormat; source: Source }) {
  const obstacles = sitesOf(source).map((site) => obstacleTo(format, site))
  const withoutSites = format === 'tool' ? undefined : NO_ADDRESS
  const obstacle = obstacles.every(Boolean) ? (obstacles[0] ?? withoutSites) : undefined
  const text = () => exportSource(format, source)
  const save = () => download(`${toolName(source)}.${FILES[format].ending}`, text(), FILES[format].type)
  return (
    <li class="row">
      <span class="grow">
        <b>{t.formats[format]}</b>
        <span class="plan-reason muted">{obstacle ? obstacle[language] : t.purposes[format]}</span>
      </span>
      {!obstacle && <CopyButton variant="quiet" text={text} />}
      {!obstacle && <Button variant="quiet" icon={Download} label={t.save(t.formats[format])} onClick={save} />}
    </li>
  )
}

export function ExportList({ source }: { source: Source }) {
  return (
    <>
      <ul>
        {EXPORT_FORMATS.map((format) => (
          <ExportRow key={format} format={format} source={source} />
        ))}
      </ul>
      <p class="muted">{t.noValues}</p>
    </>
  )
}
