import { Combine, Crosshair, Split, Trash } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Corrected } from '../../corrections/apply.ts'
import type { Amendment, Change } from '../../corrections/change.ts'
import { hasDuty, mayBeLimit, typesFor } from '../../corrections/members.ts'
import { atomsOf } from '../../corrections/split.ts'
import { controlsById } from '../../corrections/targets.ts'
import type { Attribute } from '../../schema/attribute.ts'
import type { AttributeCorrection } from '../../schema/library.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { Button } from '../shared/button.tsx'
import { DraftInput } from '../shared/draft-input.tsx'
import { terms } from '../shared/terms.ts'
import { JoinPanel } from './join-panel.tsx'
import { t } from './messages.ts'
import { SplitPanel } from './split-panel.tsx'

const ENDS = ['value', 'min', 'max'] as const

/** One attribute as the editor sees it. A change resolves to whether it was stored. */
export interface EditedAttribute {
  corrected: Corrected
  /** In the corrected form. */
  position: number
  attribute: Attribute
  /** As it is without its own correction. */
  read: Attribute
  /** What its fields are called by. It stays while the label is edited. */
  name: string
  correction: AttributeCorrection | undefined
  change(change: Change): Promise<boolean>
  amend(amendment: Amendment): Promise<boolean>
}

export function rowOf(corrected: Corrected, position: number, change: EditedAttribute['change']): EditedAttribute {
  const at = corrected.positions[position] as number
  const attribute = corrected.form.attributes[position] as Attribute
  const read = corrected.regrouped.attributes[at] as Attribute
  const amend = (amendment: Amendment) => change({ action: 'amend', control: read.controls[0] ?? '', amendment })
  const name = read.label ?? `${terms.unlabelled} ${position + 1}`
  return { corrected, position, attribute, read, name, correction: corrected.placed.get(at), change, amend }
}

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
        <select
          class={classOf('type')}
          aria-label={t.typeOf(name)}
          disabled={types.length < 2}
          value={attribute.type}
          onChange={({ currentTarget: { value } }) =>
            amend({ type: value === read.type ? undefined : (value as ValueType), end: undefined })
          }
        >
          {types.map((type) => (
            <option key={type} value={type}>
              {terms.types[type]}
            </option>
          ))}
        </select>
        {mayBeLimit(attribute) && (
          <select
            class={classOf('end')}
            aria-label={t.endOf(name)}
            value={ENDS.find((end) => hasDuty(attribute.members, end))}
            onChange={({ currentTarget }) => amend({ end: ENDS[currentTarget.selectedIndex] })}
          >
            {ENDS.map((end) => (
              <option key={end} value={end}>
                {t.ends[end]}
              </option>
            ))}
          </select>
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
