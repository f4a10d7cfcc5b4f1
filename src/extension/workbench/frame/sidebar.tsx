import {
  BedDouble,
  BookA,
  BookOpen,
  Briefcase,
  Car,
  CircleDashed,
  Clapperboard,
  Code,
  Files,
  House,
  KeyRound,
  LibraryBig,
  type LucideIcon,
  Music,
  Plane,
  Table2,
  Tag,
} from 'lucide-preact'
import { domainName } from '../../shared/terms.ts'
import type { LibraryState } from '../sites/use-library.ts'
import { t } from './messages.ts'
import { linkTo, type Route } from './route.ts'

const ICONS = new Map([
  ['airfare', Plane],
  ['automobiles', Car],
  ['books', BookOpen],
  ['car-rentals', KeyRound],
  ['hotels', BedDouble],
  ['jobs', Briefcase],
  ['movies', Clapperboard],
  ['music', Music],
  ['online-judge', Code],
  ['real-estate', House],
])

export function Sidebar({ route, library }: { route: Route; library: LibraryState | undefined }) {
  const here = route.view === 'domain' ? linkTo('domain', route.name) : linkTo(route.view)
  const item = (href: string, Icon: LucideIcon, label: string, count?: number) => (
    <a key={href} href={href} aria-current={href === here ? 'page' : undefined}>
      <Icon size={16} aria-hidden />
      <bdi class="grow truncate">{label}</bdi>
      {count !== undefined && <span class="count">{count}</span>}
    </a>
  )
  const unsorted = library?.byDomain.get(null)

  return (
    <nav class="sidebar" aria-label={t.workbench}>
      <div class="brand">
        <img src="/icons/128.png" width={30} height={30} alt="" />
        <div>
          <b>Formlens</b>
          <div class="muted">{t.workbench}</div>
        </div>
      </div>
      {item(linkTo('library'), LibraryBig, t.allSites, library?.sites.length)}
      {Boolean(library?.sites.length) && <p class="caption">{t.domains}</p>}
      {library?.domains.map((domain) =>
        item(
          linkTo('domain', domain),
          ICONS.get(domain) ?? Tag,
          domainName(domain),
          library.byDomain.get(domain)?.length,
        ),
      )}
      {unsorted && item(linkTo('unsorted'), CircleDashed, t.unsorted, unsorted.length)}
      <p class="caption">{t.tools}</p>
      {item(linkTo('results'), Table2, t.results)}
      {item(linkTo('batch'), Files, t.batch)}
      {item(linkTo('hownet'), BookA, t.hownet)}
    </nav>
  )
}
