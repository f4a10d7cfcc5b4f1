import { useMemo, useState } from 'preact/hooks'
import type { Change } from '../../corrections/change.ts'
import { waysToJoin } from '../../corrections/join.ts'
import type { Attribute } from '../../schema/attribute.ts'
import { Button } from '../shared/button.tsx'
import { terms } from '../shared/terms.ts'
import type { EditedAttribute } from './attribute-editor.tsx'
import { t } from './messages.ts'

/** How far before and after an attribute its partner may stand. */
const REACH = 25

/** The attributes that one can be joined with, the nearest first. */
function partnersOf({ corrected: { form, regrouped, positions }, position, read }: EditedAttribute) {
  const near = [...positions.keys()].filter((at) => at !== position && Math.abs(at - position) <= REACH)
  return near
    .sort((a, b) => Math.abs(a - position) - Math.abs(b - position) || b - a)
    .flatMap((at) => {
      const other = regrouped.attributes[positions[at] as number] as Attribute
      const ways = at < position ? waysToJoin(regrouped, other, read) : waysToJoin(regrouped, read, other)
      const name = form.attributes[at]?.label ?? `${terms.unlabelled} ${at + 1}`
      return ways.length ? { control: other.controls[0] ?? '', name, ways } : []
    })
}

export function JoinPanel({ row, onJoin }: { row: EditedAttribute; onJoin(change: Change): void }) {
  const partners = useMemo(() => partnersOf(row), [row.corrected, row.position])
  const [chosen, choose] = useState<{ control?: string; way?: string }>({})
  const partner = partners.find(({ control }) => control === chosen.control) ?? partners[0]
  const way = partner?.ways.find((it) => it === chosen.way) ?? partner?.ways[0]
  if (!partner || !way) return <p class="editor-panel muted">{t.noPartner}</p>
  return (
    <div class="editor-panel">
      <label class="row">
        <span class="muted">{t.joinWith}</span>
        <select
          class="grow"
          value={partner.control}
          onChange={({ currentTarget }) => choose({ control: currentTarget.value })}
        >
          {partners.map(({ control, name }) => (
            <option key={control} value={control}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="row">
        <span class="muted">{t.joinAs}</span>
        <select
          class="grow"
          value={way}
          onChange={({ currentTarget }) => choose({ ...chosen, way: currentTarget.value })}
        >
          {partner.ways.map((it) => (
            <option key={it} value={it}>
              {t.ways[it]}
            </option>
          ))}
        </select>
      </label>
      <Button
        once
        variant="primary"
        onClick={() => onJoin({ action: 'join', control: row.read.controls[0] ?? '', with: partner.control, as: way })}
      >
        {t.joinNow}
      </Button>
    </div>
  )
}
