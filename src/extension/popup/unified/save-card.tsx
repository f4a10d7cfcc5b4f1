import { BookmarkCheck, BookmarkPlus } from 'lucide-preact'
import { useState } from 'preact/hooks'
import browser from 'webextension-polyfill'
import { SHIPPED_DOMAINS } from '../../../domains/shipped.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import { DomainInput } from '../../library/domain-input.tsx'
import { explain } from '../../library/explain.ts'
import { saveForms } from '../../library/save.ts'
import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { titleOf } from '../../shared/site-text.ts'
import type { PageInterface } from '../../unified/page-interface.ts'
import { t } from './messages.ts'

interface SaveCardProps {
  page: PageSchema
  form: number
  pageInterface: PageInterface
  /** The user's choice, which `pageInterface` follows only once the worker has answered. */
  chosen: string | null | undefined
  onDomain(domain: string | null): void
}

export function SaveCard({ page, form, pageInterface, chosen, onDomain }: SaveCardProps) {
  const { domains, name = '' } = pageInterface
  const domain = chosen === undefined ? pageInterface.domain : chosen
  const [draft, setDraft] = useState<string>()
  const isSaved = pageInterface.isSaved && domain === pageInterface.domain && (draft?.trim() ?? name) === name
  const [failure, setFailure] = useState<string>()

  const save = () =>
    saveForms([{ page, form, domain, name: draft?.trim() }]).then(
      () => setFailure(undefined),
      (error) => setFailure(explain(error)),
    )

  return (
    <section class="card padded stack save-card">
      <label class="row">
        <span class="muted">{t.name}</span>
        <input
          class="grow"
          dir="auto"
          placeholder={titleOf(page)}
          value={draft ?? name}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && save()}
        />
      </label>
      <div class="row">
        <DomainInput value={domain} domains={domains} onChange={onDomain} />
        <Button
          variant={isSaved ? undefined : 'primary'}
          icon={isSaved ? BookmarkCheck : BookmarkPlus}
          title={isSaved ? t.update : undefined}
          aria-live="polite"
          onClick={save}
        >
          {isSaved ? t.saved : t.save}
        </Button>
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <p class="muted">
        {originOf(pageInterface)}{' '}
        <a href={workbenchAddress(pageInterface)} target="_blank" rel="noreferrer">
          {t.openWorkbench}
        </a>
      </p>
    </section>
  )
}

/** Where the form below comes from. */
function originOf({ domain, unified }: PageInterface): string {
  if (domain === null) return t.noDomain
  if (unified.sites.length > 1) return t.joined(unified.sites.length - 1)
  return SHIPPED_DOMAINS.includes(domain) ? t.shipped : t.alone
}

function workbenchAddress({ domain, savedSites }: PageInterface): string {
  const place = domain !== null && savedSites > 0 ? `#domain/${encodeURIComponent(domain)}` : ''
  return browser.runtime.getURL(`src/extension/workbench/index.html${place}`)
}
