import { Download, Highlighter } from 'lucide-preact'
import { METHODS, type Method } from '../../schema/vocabulary.ts'
import { Button } from '../shared/button.tsx'
import { CopyButton } from '../shared/copy-button.tsx'
import { download, prettyJson, siteName } from '../shared/download.ts'
import { t } from './messages.ts'
import type { ViewProps } from './popup.tsx'

export function ActionBar({ session, page: { schema } }: ViewProps) {
  const { method, toggles } = session.state
  return (
    <div class="action-bar row">
      <Button
        icon={Highlighter}
        aria-pressed={toggles.attributes}
        onClick={() => session.toggle({ attributes: !toggles.attributes })}
      >
        {t.highlight}
      </Button>
      <select
        class="grow"
        aria-label={t.method}
        title={t.method}
        value={method}
        onChange={(event) => session.chooseMethod(event.currentTarget.value as Method)}
      >
        <optgroup label={t.method}>
          {METHODS.map((name) => (
            <option key={name} value={name}>
              {t.methods[name]}
            </option>
          ))}
        </optgroup>
      </select>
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
