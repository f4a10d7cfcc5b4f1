import { Globe, Network, Search, Table2 } from 'lucide-preact'
import { useLibraryValue } from '../../library/use-library-value.ts'
import { useValues } from '../../search/use-stored.ts'
import { Tabs } from '../../shared/tabs.tsx'
import { domainName } from '../../shared/terms.ts'
import { inWorker } from '../../unified/in-worker.ts'
import { linkTo } from '../frame/route.ts'
import { Pending, View } from '../frame/view.tsx'
import { NoSites } from '../sites/library-view.tsx'
import { SiteTable } from '../sites/site-table.tsx'
import type { LibraryState } from '../sites/use-library.ts'
import { MatchTable } from './match-table.tsx'
import { t } from './messages.ts'
import { OntologyTab } from './ontology-tab.tsx'
import { SearchTab } from './search-tab.tsx'
import './domain.css'

const TABS = [
  { id: 'search', label: t.search, icon: Search },
  { id: 'sites', label: t.sites, icon: Globe },
  { id: 'matches', label: t.matches, icon: Table2 },
  { id: 'ontology', label: t.ontology, icon: Network },
]

export function DomainView({ domain, tab, library }: { domain: string; tab: string; library: LibraryState }) {
  const sites = library.byDomain.get(domain)
  const selected = TABS.find(({ id }) => id === tab)?.id ?? 'search'
  const { value, error } = useLibraryValue(() => inWorker().domainInterface(domain), [domain])
  const [values, setValues] = useValues(value?.unified)

  if (!sites) {
    return (
      <View title={domainName(domain)}>
        <NoSites />
      </View>
    )
  }

  const panel = () => {
    if (selected === 'sites') return <SiteTable name={`domain ${domain}`} sites={sites} domains={library.domains} />
    if (selected === 'ontology') return <OntologyTab domain={domain} />
    if (!value) return <Pending error={error} />
    if (selected === 'matches') return <MatchTable unified={value.unified} ids={value.ids} />
    return <SearchTab unified={value.unified} values={values} onChange={setValues} />
  }
  const summary = [t.summary(sites.length), value && t.fields(value.unified.attributes.length)]
    .filter(Boolean)
    .join(' · ')

  return (
    <View title={domainName(domain)} subtitle={summary}>
      <Tabs
        label={t.views}
        tabs={TABS}
        selected={selected}
        onSelect={(id) => location.replace(linkTo('domain', domain, id))}
      >
        {panel()}
      </Tabs>
    </View>
  )
}
