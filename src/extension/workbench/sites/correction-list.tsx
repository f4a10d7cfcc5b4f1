import { RotateCcw } from 'lucide-preact'
import { useMemo } from 'preact/hooks'
import type { SavedSite } from '../../../schema/library.ts'
import type { UnifiedAttribute } from '../../../schema/unified-interface.ts'
import { type Amendment, correctedForm, correctionsByAttribute, domainOf } from '../../../unify/saved-corrections.ts'
import { useLibraryValue } from '../../library/use-library-value.ts'
import { AttributeList } from '../../shared/attribute-list.tsx'
import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { terms } from '../../shared/terms.ts'
import { inWorker } from '../../unified/in-worker.ts'
import { labelOf } from '../../unified/labels.ts'
import { attempt } from '../frame/toasts.tsx'
import { DraftInput } from './draft-input.tsx'
import { t } from './messages.ts'

const MOST_TARGETS = 150

/** A site's attributes, each with its label and its match to correct. */
export function CorrectionList({ site }: { site: SavedSite }) {
  const domain = domainOf(site)
  const { value } = useLibraryValue(
    async () => (domain === null ? undefined : inWorker().domainFields(domain)),
    [domain],
  )
  const fields = useMemo(() => value?.attributes.toSorted((a, b) => b.coverage - a.coverage), [value])
  const at = value?.ids.indexOf(site.id)
  const corrections = correctionsByAttribute(site)
  const waiting = site.corrections.attributes.length - corrections.size

  function editors(_: unknown, position: number) {
    const extracted = site.reading.schema.attributes[position]?.label ?? null
    const { label, match } = corrections.get(position) ?? {}
    const amend = (amendment: Amendment) => attempt(() => inWorker().amendAttribute(site, position, amendment))
    const isIt = (member: UnifiedAttribute['members'][number]) => member.site === at && member.attribute === position
    const holdsIt = ({ members, parts }: UnifiedAttribute) => [...members, ...parts].some(isIt)
    return (
      <div class="corrections">
        <LabelEditor extracted={extracted} label={label} amend={amend} />
        {fields && (
          <MatchEditor
            name={extracted ?? terms.unlabelled}
            fields={fields}
            matched={fields.filter(holdsIt)}
            current={fields.find(({ members }) => members.some(isIt))?.key}
            match={match}
            amend={amend}
          />
        )}
      </div>
    )
  }

  return (
    <div class="stack">
      {waiting > 0 && <Notice>{t.waiting(waiting)}</Notice>}
      <section class="card" aria-label={t.attributes}>
        <AttributeList form={correctedForm(site)} extra={editors} />
      </section>
    </div>
  )
}

interface EditorProps extends Amendment {
  amend(amendment: Amendment): Promise<boolean>
}

function LabelEditor({ extracted, label, amend }: EditorProps & { extracted: string | null }) {
  const name = extracted ?? terms.unlabelled
  const enter = (text: string) => amend({ label: !text || text === extracted ? undefined : text })

  return (
    <div class="row">
      <span class="muted">{t.label}</span>
      <DraftInput
        class={label ? 'grow corrected' : 'grow'}
        aria-label={t.labelOf(name)}
        value={label ?? extracted ?? ''}
        onEnter={enter}
      />
      {label && <Button variant="quiet" icon={RotateCcw} label={t.revert(name)} onClick={() => enter('')} />}
    </div>
  )
}

interface MatchEditorProps extends EditorProps {
  name: string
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
