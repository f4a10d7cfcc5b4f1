import { useState } from 'preact/hooks'
import type { Change } from '../../corrections/change.ts'
import { controlsOf } from '../../corrections/members.ts'
import type { ControlsById } from '../../corrections/targets.ts'
import type { Member } from '../../schema/attribute.ts'
import { Button } from '../shared/button.tsx'
import { t } from './messages.ts'

const OFFERS_SHOWN = 3

interface SplitPanelProps {
  atoms: Member[][]
  controls: ControlsById
  onSplit(change: Change): void
}

/** Its own text, or else what it offers or is named, since the fields of one attribute often share a label. */
function textOf(atom: Member[], controls: ControlsById): string {
  const own = controlsOf(
    atom.filter(({ duty }) => duty !== 'carrier'),
    controls,
  )
  const labels = own.flatMap(({ label, labelSource }) => (labelSource !== 'attribute' && label) || [])
  const offers = own[0]?.options?.map(({ text }) => text) ?? []
  return (labels.length ? labels : offers).slice(0, OFFERS_SHOWN).join(t.and) || (own[0]?.name ?? '')
}

export function SplitPanel({ atoms, controls, onSplit }: SplitPanelProps) {
  const [ticked, setTicked] = useState<number[]>([])
  const leaving = ticked.toSorted((a, b) => a - b).flatMap((at) => atoms[at]?.map(({ control }) => control) ?? [])
  return (
    <fieldset class="editor-panel">
      <legend class="muted">{t.whichLeave}</legend>
      {atoms.map((atom, at) => (
        <label key={at} class="row">
          <input
            type="checkbox"
            checked={ticked.includes(at)}
            onChange={({ currentTarget }) =>
              setTicked(currentTarget.checked ? [...ticked, at] : ticked.filter((it) => it !== at))
            }
          />
          <bdi class="truncate">{textOf(atom, controls) || t.field(at + 1)}</bdi>
        </label>
      ))}
      <Button
        once
        variant="primary"
        disabled={ticked.length === 0 || ticked.length === atoms.length}
        onClick={() => onSplit({ action: 'split', controls: leaving })}
      >
        {t.splitOff}
      </Button>
    </fieldset>
  )
}
