import { BookmarkPlus, ChevronLeft, ChevronRight, Download, Highlighter } from 'lucide-preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Pointed } from '../../../page/highlight/marks.ts'
import { numberSearchForms } from '../../../page/highlight/numbering.ts'
import { VIEWPORT } from '../../../page/viewport.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import { AttributeList } from '../../shared/attribute-list.tsx'
import { Button } from '../../shared/button.tsx'
import { download, prettyJson } from '../../shared/download.ts'
import { Notice } from '../../shared/notice.tsx'
import { usePaged } from '../../shared/paged.tsx'
import { domainName, terms } from '../../shared/terms.ts'
import { translateWarning } from '../../shared/translate-warning.ts'
import type { DroppedPage } from '../dropped/dropped-files.ts'
import { linkTo } from '../frame/route.ts'
import { Pending, View } from '../frame/view.tsx'
import { savePages } from '../sites/actions.ts'
import { t } from './messages.ts'
import type { Batch } from './use-batch.ts'
import { useOpenPage } from './use-open-page.ts'

interface PageViewProps {
  page: DroppedPage
  /** The pages that Previous and Next go through. */
  listed: DroppedPage[]
  batch: Batch
}

/** One dropped page with its highlights, beside its schema. */
export function PageView({ page, listed, batch }: PageViewProps) {
  const preview = useRef<HTMLElement>(null)
  const { value, error } = useOpenPage(page, preview)
  const [isHighlighted, setIsHighlighted] = useState(true)
  const [pointed, setPointed] = useState<Pointed | null>(null)
  const [scale, setScale] = useState(1)

  useEffect(() => value && batch.record(page, value.schema), [value])
  useEffect(
    () => value?.highlight.update({ attributes: isHighlighted, pointed, onlyInSight: true }),
    [value, isHighlighted, pointed],
  )
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setScale(entry.contentRect.width / VIEWPORT.width))
    if (preview.current) observer.observe(preview.current)
    return () => observer.disconnect()
  }, [])

  const at = listed.findIndex(({ id }) => id === page.id)
  const step = (to: DroppedPage | undefined) => ({
    'aria-disabled': !to,
    onClick: () => to && location.replace(linkTo('batch', to.id)),
  })
  function exportJson() {
    download(`${page.file.name}.json`, prettyJson(value?.schema))
    batch.markKept([page])
  }
  const save = async () => value && (await savePages([value.schema])) && batch.markKept([page])
  const actions = (
    <>
      <Button
        icon={Highlighter}
        aria-pressed={isHighlighted}
        disabled={!value}
        onClick={() => setIsHighlighted(!isHighlighted)}
      >
        {t.highlight}
      </Button>
      <Button icon={Download} disabled={!value} onClick={exportJson}>
        {t.exportJson}
      </Button>
      <Button once icon={BookmarkPlus} disabled={!value} onClick={save}>
        {t.save}
      </Button>
      <div class="row">
        <Button icon={ChevronLeft} id="previous-page" label={t.previous} {...step(listed[at - 1])} />
        <Button icon={ChevronRight} id="next-page" label={t.next} {...step(listed[at + 1])} />
      </div>
    </>
  )

  return (
    <View
      title={value?.schema.title || page.file.name}
      subtitle={page.path}
      back={{ href: linkTo('batch'), label: t.batch }}
      actions={actions}
    >
      {Boolean(error) && <Pending error={error} />}
      <div class="page-view" hidden={Boolean(error)}>
        <section
          ref={preview}
          class="card preview"
          aria-label={t.preview}
          inert={!value}
          style={{ '--scale': scale }}
        />
        <section class="stack" aria-label={t.schema}>
          {value ? <Forms schema={value.schema} onPoint={setPointed} /> : !error && <Pending />}
        </section>
      </div>
    </View>
  )
}

function Forms({ schema, onPoint }: { schema: PageSchema; onPoint(pointed: Pointed | null): void }) {
  const searchForms = numberSearchForms(schema)
  const others = schema.forms.flatMap(({ kind }, position) => (kind === 'search' ? [] : { position, firstNumber: 1 }))
  const { shown, more } = usePaged([...searchForms, ...others], 10)
  return (
    <>
      {searchForms.length === 0 && <Notice>{t.noSearchForm}</Notice>}
      {shown.map(({ position, firstNumber }) => {
        const form = schema.forms[position]
        if (!form) return null
        const isSearch = form.kind === 'search'
        const point = (attribute: number | null) => onPoint(attribute === null ? null : { form: position, attribute })
        return (
          <details key={position} class="card form-card" open={isSearch}>
            <summary>
              <b>{isSearch ? t.searchForm : t.otherForm(terms.kinds[form.kind])}</b>
              {form.domain && <span class="badge info">{domainName(form.domain)}</span>}
            </summary>
            <AttributeList form={form} firstNumber={firstNumber} onPoint={isSearch ? point : undefined} />
          </details>
        )
      })}
      {more}
      {schema.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {translateWarning(warning)}
        </Notice>
      ))}
    </>
  )
}
