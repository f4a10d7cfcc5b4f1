import { RotateCcw } from 'lucide-preact'
import { useId } from 'preact/hooks'
import type { Corrected } from '../../corrections/apply.ts'
import type { Change } from '../../corrections/change.ts'
import { ASPECTS } from '../../corrections/saved-site.ts'
import type { AttributeCorrection, Corrections, CorrectionTarget, Regrouping } from '../../schema/library.ts'
import { Button } from '../shared/button.tsx'
import { Notice } from '../shared/notice.tsx'
import { terms } from '../shared/terms.ts'
import { t } from './messages.ts'

const NAMES_SHOWN = 3

const nameOf = ({ label, names }: CorrectionTarget) => t.quoted(label ?? names[0] ?? terms.unlabelled)
/** The boxes of one attribute often share its label. */
const controlOf = (target: CorrectionTarget) =>
  target.label && target.kind !== 'toggle' && target.names[0]
    ? `${nameOf(target)} (${target.names[0]})`
    : nameOf(target)
const namesOf = (targets: CorrectionTarget[]) => targets.slice(0, NAMES_SHOWN).map(controlOf).join(t.and)

function describeRegrouping(regrouping: Regrouping): string {
  const names = namesOf(regrouping.controls)
  return regrouping.action === 'split' ? t.did.split(names) : t.did.join(names, namesOf(regrouping.with))
}

/** A line for each aspect that is corrected. */
function describeAspects({ target, label, type, end, dropped, match }: AttributeCorrection) {
  const name = nameOf(target)
  return {
    label: label && t.did.label(name, t.quoted(label)),
    type: type && t.did.type(name, terms.types[type]),
    end: end && t.did.end(name, t.ends[end]),
    dropped: dropped && t.did.dropped(name),
    match: match === null ? t.did.apart(name) : match && t.did.match(name),
  }
}

interface CorrectionListProps {
  corrections: Corrections
  unfit: Corrected['unfit']
  change(change: Change): unknown
}

/** All that has been corrected, each to be taken back on its own. */
export function CorrectionList({ corrections: { regroupings = [], attributes }, unfit, change }: CorrectionListProps) {
  const id = useId()
  const lines = [
    ...regroupings.map((regrouping) => ({
      text: describeRegrouping(regrouping),
      fits: !unfit.includes(regrouping),
      takeBack: () => change({ action: 'ungroup', regrouping }),
    })),
    ...attributes.flatMap((correction) => {
      const texts = describeAspects(correction)
      return ASPECTS.filter((aspect) => texts[aspect]).map((aspect) => ({
        text: texts[aspect],
        fits: !unfit.includes(correction),
        takeBack: () => change({ action: 'forget', target: correction.target, aspect }),
      }))
    }),
  ]
  const unapplied = lines.filter(({ fits }) => !fits).length
  if (lines.length === 0) return null
  return (
    <div class="correction-list">
      {unapplied > 0 && <Notice tone="warning">{t.unfit(unapplied)}</Notice>}
      <details>
        <summary>{t.corrections(lines.length)}</summary>
        <ul>
          {lines.map(({ text, fits, takeBack }, at) => (
            <li key={at} class="row">
              <span class="grow" id={`${id}-${at}`}>
                {text}
              </span>
              {!fits && <span class="badge warning">{t.notApplied}</span>}
              <Button once variant="quiet" icon={RotateCcw} aria-describedby={`${id}-${at}`} onClick={takeBack}>
                {t.takeBack}
              </Button>
            </li>
          ))}
        </ul>
      </details>
    </div>
  )
}
