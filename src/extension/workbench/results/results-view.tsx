import { Download, Image, Square, Table2 } from 'lucide-preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { conceptsOf, knowledgeOf } from '../../../domains/shipped.ts'
import { searchCsv } from '../../../merge/records-csv.ts'
import type { Plan, PlannedCondition } from '../../../query/plan/plan.ts'
import { searchOf } from '../../../run/search-of.ts'
import type { SiteRun } from '../../../run/site-run.ts'
import type { Search } from '../../../schema/search.ts'
import { isRunning, type SearchProgress, type SiteState, send } from '../../search/store.ts'
import { useProgress } from '../../search/use-stored.ts'
import { Button } from '../../shared/button.tsx'
import { download, prettyJson } from '../../shared/download.ts'
import { EmptyState } from '../../shared/empty-state.tsx'
import { fieldName } from '../../shared/field-name.ts'
import { language, locale } from '../../shared/i18n.ts'
import { priceText } from '../../shared/price-text.ts'
import { distinctTitles } from '../../shared/site-text.ts'
import { useFilter } from '../frame/data-table.tsx'
import { t as frame } from '../frame/messages.ts'
import { linkTo } from '../frame/route.ts'
import { View } from '../frame/view.tsx'
import type { Layout } from './item-rows.tsx'
import { itemsOf, type MergedItem } from './items.ts'
import { MergedTable } from './merged-table.tsx'
import { t } from './messages.ts'
import { inOrder, type Order } from './order.ts'
import { AllowAll } from './site-actions.tsx'
import { SiteCard } from './site-card.tsx'
import { SortMenu } from './sort-menu.tsx'
import './results.css'

const MOST_COLUMNS = 2
const PICTURES_KEY = 'pictures'

/** `domains` are those that have a form in the workbench. */
export function ResultsView({ domains = [] }: { domains: string[] | undefined }) {
  const progress = useProgress()
  if (progress)
    return (
      <Results
        key={JSON.stringify(progress.question.sites.map(({ site, plan }) => [site.url, plan.asks]))}
        {...progress}
        domains={domains}
      />
    )
  return (
    <View title={t.results}>
      {progress === null && (
        <div class="card">
          <EmptyState icon={Table2} title={t.noSearch}>
            {t.howTo}
          </EmptyState>
        </div>
      )}
    </View>
  )
}

/** The fields that most items have, of those that tell items apart. */
function columnsFor(items: MergedItem[], names: string[]): string[] {
  const filled = names.map((name) => ({ name, values: items.flatMap(({ fields }) => fields.get(name) ?? []) }))
  const telling = filled.filter(({ values }) => new Set(values).size > 1)
  const chosen = telling.toSorted((a, b) => b.values.length - a.values.length).slice(0, MOST_COLUMNS)
  return telling.filter((column) => chosen.includes(column)).map(({ name }) => name)
}

function headingsOf({ columns }: Pick<Search, 'columns'>, domain: string | null): Map<string, string | undefined> {
  const concepts = conceptsOf(knowledgeOf(domain))
  return new Map(
    columns.map(({ name, concept }) => [name, concepts.find(({ id }) => id === concept)?.labels[language]]),
  )
}

/** The search as the command would print it. A site that has not answered is never reported as empty. */
function searchIn({ question: { domain, sites }, states }: SearchProgress): Search {
  const runs = sites.map(({ site: { url, title, language } }, at) => {
    const state = states[at] as SiteState
    const unanswered = state.status === 'unchecked' ? 'no-access' : isRunning(state) && 'aborted'
    const run = unanswered ? { ...state, status: 'failed', failure: { code: unanswered } } : state
    return { url, title, language, run: run as SiteRun }
  })
  return searchOf(runs, domain)
}

const questionText = ({ conditions, asks }: Plan): string =>
  conditions.map(({ key, label, asked }) => `${label}: ${asked} ${asks[key]?.unit ?? ''}`.trim()).join(' · ')

function Results({ question, states, domains }: SearchProgress & { domains: string[] }) {
  const { domain, sites } = question
  const [hidden, setHidden] = useState<number[]>([])
  const [chosenOrder, setOrder] = useState<Order>()
  const [wantsPictures, setWantsPictures] = useState(() => localStorage.getItem(PICTURES_KEY) !== 'false')
  useEffect(() => localStorage.setItem(PICTURES_KEY, String(wantsPictures)), [wantsPictures])

  const merged = useMemo(() => searchIn({ question, states }), [states])
  const all = useMemo(() => itemsOf(merged.records.filter(({ site }) => !hidden.includes(site))), [merged, hidden])
  const { rows, box } = useFilter(all, ({ offers }) =>
    offers.map(({ title, text }) => `${title ?? ''} ${text}`).join('\n'),
  )
  const priceLength = useMemo(
    () => Math.max(0, ...all.map(({ price }) => (price ? priceText(price).length : 0))),
    [all],
  )
  const hasPrices = priceLength > 0
  const order = useMemo(
    () => chosenOrder ?? (hasPrices ? ({ by: 'price', direction: 1 } as const) : undefined),
    [chosenOrder, hasPrices],
  )
  const items = useMemo(() => (order ? inOrder(rows, order, locale) : rows), [rows, order])

  const offers = items.flatMap((item) => item.offers)
  const currencies = [...new Set(offers.flatMap(({ price }) => price?.currency ?? []))]
  const hasPictures = all.some(({ image }) => image)
  const headings = useMemo(() => headingsOf(merged, domain), [merged])
  const layout: Layout = {
    columns: useMemo(() => columnsFor(all, [...headings.keys()]), [all]),
    fields: [...headings.keys()],
    headingOf: (name) => headings.get(name) ?? fieldName(name),
    siteNames: distinctTitles(sites.map(({ site }) => site)),
    hasPictures: hasPictures && wantsPictures,
    priceLength,
  }

  const isBusy = states.some(isRunning)
  const search = (): Search => ({ ...merged, records: offers })

  return (
    <View
      title={t.results}
      subtitle={sites[0] && questionText(sites[0].plan)}
      back={
        domain && domains.includes(domain) ? { href: linkTo('domain', domain), label: t.changeQuestion } : undefined
      }
      actions={
        <>
          <AllowAll question={question} states={states} />
          {isBusy && (
            <Button icon={Square} once onClick={() => send({ type: 'search-stop' })}>
              {t.stop}
            </Button>
          )}
          <Button
            icon={Download}
            disabled={!offers.length}
            onClick={() => download('results.csv', searchCsv(search()), 'text/csv')}
          >
            CSV
          </Button>
          <Button icon={Download} onClick={() => download('results.json', prettyJson(search()))}>
            JSON
          </Button>
        </>
      }
    >
      <ul class="site-cards" aria-label={t.sites}>
        {sites.map((planned, site) => (
          <SiteCard
            key={site}
            site={site}
            name={layout.siteNames[site] as string}
            planned={planned}
            state={states[site] as SiteState}
            conditions={merged.sites[site]?.plan as PlannedCondition[]}
            isShown={!hidden.includes(site)}
            onShow={(isShown) => setHidden(isShown ? hidden.filter((other) => other !== site) : [...hidden, site])}
          />
        ))}
      </ul>
      {merged.records.length > 0 && (
        <div class="toolbar table-tools">
          {box}
          <p class="summary">
            <b role="status">{t.summary(items.length, offers.length)}</b>
            {currencies.length > 1 && <span class="muted">{t.currencies(currencies)}</span>}
          </p>
          <SortMenu layout={layout} order={order} onOrder={setOrder} />
          {hasPictures && (
            <Button
              icon={Image}
              title={t.picturesMeaning}
              aria-pressed={wantsPictures}
              onClick={() => setWantsPictures(!wantsPictures)}
            >
              {t.pictures}
            </Button>
          )}
        </div>
      )}
      <div class={`card data-table merged-table ${all.every((item) => item.offers.length === 1) ? 'lone-offers' : ''}`}>
        {items.length > 0 ? (
          <MergedTable items={items} layout={layout} order={order} onOrder={setOrder} />
        ) : (
          <p class="muted no-rows">{merged.records.length ? frame.noMatch : isBusy ? t.waiting : t.nothing}</p>
        )}
      </div>
    </View>
  )
}
