import { useId, useMemo, useState } from 'preact/hooks'
import type { Change } from '../../corrections/change.ts'
import { waysToJoin } from '../../corrections/join.ts'
import type { Attribute } from '../../schema/attribute.ts'
import { Button } from '../shared/button.tsx'
import { Select } from '../shared/select.tsx'
import { terms } from '../shared/terms.ts'
import type { EditedAttribute } from './edited-attribute.ts'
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
  const id = useId()
  const names = new Map(partners.map(({ control, name }) => [control, name]))
  const partner = partners.find(({ control }) => control === chosen.control) ?? partners[0]
  const way = partner?.ways.find((it) => it === chosen.way) ?? partner?.ways[0]
  if (!partner || !way) return <p class="editor-panel muted">{t.noPartner}</p>
  return (
    <div class="editor-panel">
      <label class="row" for={`${id}-with`}>
        <span class="muted">{t.joinWith}</span>
        <Select
          id={`${id}-with`}
          class="grow"
          options={[...names.keys()]}
          value={partner.control}
          textOf={(control) => names.get(control) ?? ''}
          onSelect={(control) => choose({ control })}
        />
      </label>
      <label class="row" for={`${id}-as`}>
        <span class="muted">{t.joinAs}</span>
        <Select
          id={`${id}-as`}
          class="grow"
          options={partner.ways}
          value={way}
          textOf={(it) => t.ways[it]}
          onSelect={(it) => choose({ ...chosen, way: it })}
        />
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
