import { Download, Highlighter } from 'lucide-preact'
import { Button } from '../shared/button.tsx'
import { CopyButton } from '../shared/copy-button.tsx'
import { download, prettyJson, siteName } from '../shared/download.ts'
import { t } from './messages.ts'
import type { ViewProps } from './popup.tsx'

export function ActionBar({ session, page: { schema } }: ViewProps) {
  const { toggles } = session.state
  return (
    <div class="action-bar row">
      <Button
        icon={Highlighter}
        aria-pressed={toggles.attributes}
        onClick={() => session.toggle({ attributes: !toggles.attributes })}
      >
        {t.highlight}
      </Button>
      <span class="grow" />
      <CopyButton text={() => prettyJson(schema)} />
      <Button
        variant="primary"
        icon={Download}
        onClick={() => download(`${siteName(schema.url) || 'page'}.formlens.json`, prettyJson(schema))}
      >
        {t.exportJson}
      </Button>
    </div>
  )
}
