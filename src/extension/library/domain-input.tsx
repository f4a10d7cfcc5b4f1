import { Check, X } from 'lucide-preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { SHIPPED_DOMAINS } from '../../domains/shipped.ts'
import { Button } from '../shared/button.tsx'
import { defineMessages } from '../shared/i18n.ts'
import { domainName } from '../shared/terms.ts'

const t = defineMessages({
  en: {
    domain: 'Domain',
    none: 'No domain',
    new: 'New domain…',
    name: 'Name of the new domain',
    use: 'Use this name',
    cancel: 'Cancel',
  },
  zh_CN: { domain: '领域', none: '未分类', new: '新建领域…', name: '新领域的名称', use: '使用此名称', cancel: '取消' },
})

// Names are trimmed, so none starts with a space.
const NEW = ' new'
const PROMPT = ' prompt'

interface DomainInputProps {
  value: string | null
  /** Offered beside the shipped ones. */
  domains: string[]
  onChange(domain: string | null): void
  /** For a control that moves several sites. A choice then waits for its button, since an arrow key makes one too. */
  confirm?: { prompt: string; button: string }
}

/** Chooses a domain, or names a new one. */
export function DomainInput({ value, domains, onChange, confirm }: DomainInputProps) {
  const [isNaming, setIsNaming] = useState(false)
  const [chosen, setChosen] = useState(PROMPT)
  const known = [...new Set([...SHIPPED_DOMAINS, ...domains, value ?? []].flat())]

  // The list takes the focus back from the box that stood in its place.
  const select = useRef<HTMLSelectElement>(null)
  const wasNaming = useRef(false)
  useLayoutEffect(() => {
    if (wasNaming.current) select.current?.focus()
    wasNaming.current = isNaming
  }, [isNaming])

  function takeName(name: string) {
    const isNamed = (domain: string) =>
      [domain, domainName(domain)].some((own) => own.toLowerCase() === name.toLowerCase())
    onChange(known.find(isNamed) ?? name)
    setIsNaming(false)
  }

  function take(choice: string) {
    if (choice === NEW) setIsNaming(true)
    else if (confirm) setChosen(choice)
    else onChange(choice || null)
  }

  if (isNaming) return <NameInput onName={takeName} onCancel={() => setIsNaming(false)} />
  return (
    <>
      <select
        ref={select}
        aria-label={confirm?.prompt ?? t.domain}
        value={confirm ? chosen : (value ?? '')}
        onChange={({ currentTarget }) => take(currentTarget.value)}
      >
        {confirm && (
          <option value={PROMPT} disabled>
            {confirm.prompt}
          </option>
        )}
        {known.map((domain) => (
          <option key={domain} value={domain}>
            {domainName(domain)}
          </option>
        ))}
        <option value="">{t.none}</option>
        <option value={NEW}>{t.new}</option>
      </select>
      {confirm && (
        <Button once disabled={chosen === PROMPT} onClick={() => onChange(chosen || null)}>
          {confirm.button}
        </Button>
      )}
    </>
  )
}

const focus = (input: HTMLInputElement | null) => input?.focus()

function NameInput({ onName, onCancel }: { onName(name: string): void; onCancel(): void }) {
  const [name, setName] = useState('')

  function cancelByEsc(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.isComposing) return
    // Or it would close the popup.
    event.preventDefault()
    event.stopPropagation()
    onCancel()
  }

  return (
    <form
      class="row"
      onKeyDown={cancelByEsc}
      onSubmit={(event) => {
        event.preventDefault()
        onName(name.trim())
      }}
    >
      <input
        ref={focus}
        class="grow"
        aria-label={t.name}
        placeholder={t.name}
        maxLength={60}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <Button type="submit" icon={Check} label={t.use} disabled={!name.trim()} />
      <Button icon={X} label={t.cancel} variant="quiet" onClick={onCancel} />
    </form>
  )
}
