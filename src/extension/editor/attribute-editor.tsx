import { Combine, Crosshair, Split, Trash } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Amendment, Change } from '../../corrections/change.ts'
import { hasDuty, mayBeLimit, typesFor } from '../../corrections/members.ts'
import { atomsOf } from '../../corrections/split.ts'
import { controlsById } from '../../corrections/targets.ts'
import { Button } from '../shared/button.tsx'
import { DraftInput } from '../shared/draft-input.tsx'
import { Select } from '../shared/select.tsx'
import { terms } from '../shared/terms.ts'
import type { EditedAttribute } from './edited-attribute.ts'
import { JoinPanel } from './join-panel.tsx'
import { t } from './messages.ts'
import { SplitPanel } from './split-panel.tsx'

const ENDS = ['value', 'min', 'max'] as const

interface AttributeEditorProps {
  row: EditedAttribute
  onPick: (() => void) | undefined
  takesFocus: boolean
  children: ComponentChildren
}

export function AttributeEditor({ row, onPick, takesFocus, children }: AttributeEditorProps) {
  const { corrected, attribute, read, name, correction, change, amend } = row
  const [panel, setPanel] = useState<'split' | 'join'>()
  const root = useRef<HTMLFieldSetElement>(null)
  useLayoutEffect(() => {
    if (takesFocus) root.current?.querySelector('input')?.focus()
  }, [takesFocus])
  useLayoutEffect(() => {
    if (takesFocus || panel) root.current?.scrollIntoView({ block: 'nearest' })
  }, [takesFocus, panel])

  const controls = controlsById(corrected.form)
  const types = [...new Set([read.type, ...typesFor(read, controls)])]
  const atoms = atomsOf(attribute, controls)
  const classOf = (aspect: keyof Amendment) => (correction?.[aspect] ? 'grow corrected' : 'grow')
  const toggle = (wanted: typeof panel) => setPanel(panel === wanted ? undefined : wanted)
  const regroup = async (asked: Change) => (await change(asked)) && setPanel(undefined)
  const splitInTwo = () => regroup({ action: 'split', controls: atoms[1]?.map(({ control }) => control) ?? [] })

  return (
    <fieldset ref={root} class="attribute-editor" aria-label={name}>
      <div class="row">
        <span class="muted">{t.label}</span>
        <DraftInput
          class={classOf('label')}
          aria-label={t.labelOf(name)}
          value={attribute.label ?? ''}
          onEnter={(text) => amend({ label: !text || text === read.label ? undefined : text })}
        />
        {onPick && (
          <Button icon={Crosshair} onClick={onPick}>
            {t.pick}
          </Button>
        )}
      </div>
      <div class="row">
        <span class="muted">{t.type}</span>
        <Select
          class={classOf('type')}
          aria-label={t.typeOf(name)}
          disabled={types.length < 2}
          options={types}
          value={attribute.type}
          textOf={(type) => terms.types[type]}
          onSelect={(type) => amend({ type: type === read.type ? undefined : type, end: undefined })}
        />
        {mayBeLimit(attribute) && (
          <Select
            class={classOf('end')}
            aria-label={t.endOf(name)}
            options={ENDS}
            value={ENDS.find((end) => hasDuty(attribute.members, end))}
            textOf={(end) => t.ends[end]}
            onSelect={(end) => amend({ end })}
          />
        )}
      </div>
      {children}
      <div class="row editor-actions">
        {atoms.length === 2 && (
          <Button once icon={Split} onClick={splitInTwo}>
            {t.split}
          </Button>
        )}
        {atoms.length > 2 && (
          <Button icon={Split} aria-expanded={panel === 'split'} onClick={() => toggle('split')}>
            {t.split}…
          </Button>
        )}
        {corrected.positions.length > 1 && (
          <Button icon={Combine} aria-expanded={panel === 'join'} onClick={() => toggle('join')}>
            {t.join}
          </Button>
        )}
        <Button once icon={Trash} onClick={() => amend({ dropped: true })}>
          {t.drop}
        </Button>
      </div>
      {panel === 'split' && <SplitPanel atoms={atoms} controls={controls} onSplit={regroup} />}
      {panel === 'join' && <JoinPanel row={row} onJoin={regroup} />}
    </fieldset>
  )
}
