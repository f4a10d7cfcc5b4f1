import { RotateCcw, SearchX, Trash } from 'lucide-preact'
import { correctedSite } from '../../../corrections/apply.ts'
import { domainOf } from '../../../corrections/saved-site.ts'
import type { SavedSite } from '../../../schema/library.ts'
import { DomainInput } from '../../library/domain-input.tsx'
import { correctDomain, renameSite } from '../../library/edit.ts'
import { ExportMenu } from '../../search/export-menu.tsx'
import { Button } from '../../shared/button.tsx'
import { DraftInput } from '../../shared/draft-input.tsx'
import { EmptyState } from '../../shared/empty-state.tsx'
import { shortAddress, titleOf } from '../../shared/site-text.ts'
import { domainName } from '../../shared/terms.ts'
import { linkTo } from '../frame/route.ts'
import { attempt } from '../frame/toasts.tsx'
import { View } from '../frame/view.tsx'
import { deleteWithUndo } from './actions.ts'
import { t } from './messages.ts'
import { SiteEditor } from './site-editor.tsx'
import { dayOf, nameOf } from './site-text.ts'
import type { LibraryState } from './use-library.ts'
import './site-view.css'

const TO_LIBRARY = { href: linkTo('library'), label: t.allSites }

export function SiteView({ id, library }: { id: string; library: LibraryState }) {
  const site = library.sites.find((candidate) => candidate.id === id)
  if (!site) {
    return (
      <View title={t.site} back={TO_LIBRARY}>
        <div class="card">
          <EmptyState icon={SearchX} title={t.goneTitle}>
            {t.gone}
          </EmptyState>
        </div>
      </View>
    )
  }

  const domain = domainOf(site)
  const back = domain === null ? TO_LIBRARY : { href: linkTo('domain', domain, 'sites'), label: domainName(domain) }
  const actions = (
    <>
      <ExportMenu source={correctedSite(site)} />
      <Button
        once
        variant="danger"
        icon={Trash}
        onClick={async () => (await deleteWithUndo([site])) && location.assign(back.href)}
      >
        {t.delete}
      </Button>
    </>
  )
  return (
    <View title={nameOf(site)} subtitle={t.correctHint} back={back} actions={actions}>
      <div class="site-view">
        <SiteEditor key={domain} site={site} />
        <SiteFacts site={site} domains={library.domains} />
      </div>
    </View>
  )
}

function SiteFacts({ site, domains }: { site: SavedSite; domains: string[] }) {
  const { url, schema } = site.reading
  const setDomain = (domain: string | null | undefined) => attempt(() => correctDomain([site.id], domain))
  const extracted = schema.domain === null ? t.unsorted : domainName(schema.domain)
  return (
    <section class="card panel">
      <h2>{t.about}</h2>
      <dl class="site-facts">
        <dt>{t.name}</dt>
        <dd class="row">
          <DraftInput
            class="grow"
            aria-label={t.name}
            placeholder={titleOf(site.reading)}
            value={site.corrections.name ?? ''}
            onEnter={(name) => attempt(() => renameSite(site.id, name))}
          />
        </dd>
        <dt>{t.domain}</dt>
        <dd class="row">
          <DomainInput value={domainOf(site)} domains={domains} onChange={setDomain} />
          {domainOf(site) !== schema.domain && (
            <Button variant="quiet" icon={RotateCcw} label={t.revert(extracted)} onClick={() => setDomain(undefined)} />
          )}
        </dd>
        <dt>{t.address}</dt>
        <dd>
          {/^https?:/.test(url) ? (
            <a href={url} target="_blank" rel="noreferrer">
              {shortAddress(url)}
            </a>
          ) : (
            url
          )}
        </dd>
        <dt>{t.sends}</dt>
        <dd>
          {schema.submission.replay === 'browser' ? t.byScript : `${schema.method} · ${schema.submission.encoding}`}
        </dd>
        <dt>{t.read}</dt>
        <dd>{dayOf(site.readAt)}</dd>
      </dl>
    </section>
  )
}
