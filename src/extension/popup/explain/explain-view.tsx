import { Rows3 } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import type { Form } from '../../../schema/page-schema.ts'
import { METHODS } from '../../../schema/vocabulary.ts'
import { Button } from '../../shared/button.tsx'
import { Select } from '../../shared/select.tsx'
import { terms } from '../../shared/terms.ts'
import { FormPicker } from '../form-picker.tsx'
import { t as popup } from '../messages.ts'
import type { PageSession, ViewProps } from '../page/page-session.ts'
import { ControlTable } from './control-table.tsx'
import { GroupList } from './group-list.tsx'
import { t } from './messages.ts'
import './explain.css'

export function ExplainView({ session, page }: ViewProps) {
  const { forms } = page.schema
  const positions = [...new Set([...page.searchForms.map(({ position }) => position), ...forms.keys()])]
  const [chosen, choose] = useState<number>()
  const position = chosen !== undefined && chosen < forms.length ? chosen : (positions[0] ?? 0)
  const form = forms[position]
  const { layout } = session.state.toggles

  useEffect(() => {
    session.explain(position)
    return () => session.explain(undefined)
  }, [session, position])

  if (!form) return null
  const point = (attribute?: number) => session.point(attribute === undefined ? null : { form: position, attribute })
  return (
    <div class="stack explain">
      <div class="row">
        <FormPicker page={page} positions={positions} selected={position} onSelect={choose} />
        <Button icon={Rows3} aria-pressed={layout} onClick={() => session.toggle({ layout: !layout })}>
          {t.layout}
        </Button>
      </div>
      <Verdict form={form} />
      <MethodPicker session={session} />
      <Expression expression={form.expression} />
      <Listing form={form} />
      <GroupList key={`groups ${position}`} form={form} onPoint={point} />
      <ControlTable key={position} form={form} onPoint={point} />
    </div>
  )
}

function Verdict({ form: { kind, confidence, rules } }: { form: Form }) {
  return (
    <section class="card padded">
      <div class="row">
        <h2 class="grow">{t.verdict}</h2>
        <span class="badge info">
          {terms.kinds[kind]} · {t.confidence(Math.round(confidence * 100))}
        </span>
      </div>
      {rules.length === 0 && <p class="muted">{t.noRules}</p>}
      {rules.map(({ rule, forSearch }) => (
        <p key={rule} class="row">
          <span class="grow">{t.rules[rule]}</span>
          <span class={forSearch ? 'badge success' : 'badge warning'}>{forSearch ? t.forSearch : t.againstSearch}</span>
        </p>
      ))}
    </section>
  )
}

function MethodPicker({ session }: { session: PageSession }) {
  return (
    <section class="card padded">
      <div class="row">
        <h2 class="grow">
          <label for="method">{t.method}</label>
        </h2>
        <Select
          id="method"
          aria-describedby="method-advice"
          options={METHODS}
          value={session.state.method}
          textOf={(method) => popup.methods[method]}
          onSelect={(method) => session.chooseMethod(method)}
        />
      </div>
      <p id="method-advice" class="muted">
        {t.methodAdvice}
      </p>
    </section>
  )
}

function Expression({ expression }: { expression: string }) {
  return (
    <section class="card padded">
      <div class="row">
        <h2 class="grow">{t.expression}</h2>
        <small class="muted">{t.legend}</small>
      </div>
      <Code text={expression} />
    </section>
  )
}

/** The papers' notation: `[author, text, {contains}]`. */
function Listing({ form }: { form: Form }) {
  const lines = form.attributes.map(
    ({ label, type, operators }) => `[${label ?? '?'}, ${t.type(type)}, {${operators.map(t.operator).join(', ')}}]`,
  )
  return (
    <section class="card padded">
      <h2>{t.listing}</h2>
      <Code text={lines.join('\n')} />
    </section>
  )
}

function Code({ text }: { text: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when it is long, and the keyboard must reach it
  return <pre tabIndex={0}>{text}</pre>
}
