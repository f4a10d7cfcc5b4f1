import { useMemo } from 'preact/hooks'
import { correctedOf } from '../../../corrections/apply.ts'
import type { Amendment, Change } from '../../../corrections/change.ts'
import { domainOf } from '../../../corrections/saved-site.ts'
import type { SavedSite } from '../../../schema/library.ts'
import type { UnifiedAttribute } from '../../../schema/unified-interface.ts'
import type { EditedAttribute } from '../../editor/edited-attribute.ts'
import { FormEditor } from '../../editor/form-editor.tsx'
import { useLibraryValue } from '../../library/use-library-value.ts'
import { inWorker } from '../../unified/in-worker.ts'
import { labelOf } from '../../unified/labels.ts'
import { t } from './messages.ts'

const MOST_TARGETS = 150

/** The editor over a saved site, with each attribute's unified field besides. */
export function SiteEditor({ site }: { site: SavedSite }) {
  const domain = domainOf(site)
  const { value } = useLibraryValue(
    async () => (domain === null ? undefined : inWorker().domainFields(domain)),
    [domain],
  )
  const fields = useMemo(() => value?.attributes.toSorted((a, b) => b.coverage - a.coverage), [value])
  const at = value?.ids.indexOf(site.id)

  function matchEditor({ position, name, correction, amend }: EditedAttribute) {
    const isIt = (member: UnifiedAttribute['members'][number]) => member.site === at && member.attribute === position
    const holdsIt = ({ members, parts }: UnifiedAttribute) => [...members, ...parts].some(isIt)
    return (
      fields && (
        <MatchEditor
          name={name}
          fields={fields}
          matched={fields.filter(holdsIt)}
          current={fields.find(({ members }) => members.some(isIt))?.key}
          match={correction?.match}
          amend={amend}
        />
      )
    )
  }

  async function store(change: Change) {
    const stored = await inWorker().changeSite(site, change)
    return { undo: () => stored.undo() }
  }

  return (
    <section class="card" aria-label={t.attributes}>
      <FormEditor corrections={site.corrections} corrected={correctedOf(site)} store={store} extra={matchEditor} />
    </section>
  )
}

interface MatchEditorProps extends Pick<EditedAttribute, 'name' | 'amend'>, Pick<Amendment, 'match'> {
  /** Commonest first. */
  fields: UnifiedAttribute[]
  matched: UnifiedAttribute[]
  /** The key of the field that it is a member of. */
  current: string | undefined
}

function MatchEditor({ name, fields, matched, current, match: stored, amend }: MatchEditorProps) {
  // The key that it was matched under may have changed since.
  const match = stored && (current ?? stored)
  const offered = [...new Set([...fields.slice(0, MOST_TARGETS), ...matched])]
  const isLost = typeof match === 'string' && !offered.some(({ key }) => key === match)
  const choices = [
    {
      match: undefined,
      text: match === undefined && matched.length ? t.automaticAs(matched.map(labelOf).join(', ')) : t.automatic,
    },
    { match: null, text: t.apart },
    ...offered.map((field) => ({ match: field.key, text: labelOf(field) })),
    ...(isLost ? [{ match, text: match }] : []),
  ]
  return (
    <div class="row">
      <span class="muted">{t.match}</span>
      <select
        class={match === undefined ? 'grow' : 'grow corrected'}
        aria-label={t.matchOf(name)}
        value={choices.findIndex((choice) => choice.match === match)}
        onChange={({ currentTarget }) => amend({ match: choices[currentTarget.selectedIndex]?.match })}
      >
        {choices.map(({ text }, position) => (
          <option key={position} value={position}>
            {text}
          </option>
        ))}
      </select>
    </div>
  )
}
