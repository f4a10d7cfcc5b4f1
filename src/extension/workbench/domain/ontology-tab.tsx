import { Download } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { SHIPPED_DOMAINS } from '../../../domains/shipped.ts'
import { hasHan } from '../../../language/words.ts'
import type { Ontology, OntologyNode } from '../../../schema/ontology.ts'
import { useLibraryValue } from '../../library/use-library-value.ts'
import { Button } from '../../shared/button.tsx'
import { download, prettyJson } from '../../shared/download.ts'
import { language } from '../../shared/i18n.ts'
import { Notice } from '../../shared/notice.tsx'
import { domainName } from '../../shared/terms.ts'
import { inWorker } from '../../unified/in-worker.ts'
import { Pending } from '../frame/view.tsx'
import { CHINESE_GROUP_NAMES } from './group-names.ts'
import { t } from './messages.ts'

const MOST_SYNONYMS = 8

export function OntologyTab({ domain }: { domain: string }) {
  const [showsShipped, setShowsShipped] = useState(false)
  const { value: ontology, error } = useLibraryValue(
    () => (showsShipped ? inWorker().shippedOntology(domain) : inWorker().ontologyOf(domain)),
    [domain, showsShipped],
  )

  return (
    <div class="stack">
      <div class="toolbar">
        <p class="grow muted">{t.ontologyHint}</p>
        {SHIPPED_DOMAINS.includes(domain) &&
          [false, true].map((isShipped) => (
            <Button
              key={isShipped}
              aria-pressed={showsShipped === isShipped}
              onClick={() => setShowsShipped(isShipped)}
            >
              {isShipped ? t.shipped : t.built}
            </Button>
          ))}
        <Button
          icon={Download}
          disabled={!ontology}
          onClick={() => download(`${domain}.ontology.json`, prettyJson(ontology))}
        >
          {t.exportJson}
        </Button>
      </div>
      {!ontology && <Pending error={error} />}
      {ontology?.tree.children.length === 0 && <Notice>{t.bareOntology}</Notice>}
      {ontology && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide tree is scrolled by keyboard
        <section class="card ontology" aria-label={t.ontology} tabIndex={0}>
          <ul>
            <Branch node={ontology.tree} label={domainName(domain)} ontology={ontology} />
          </ul>
        </section>
      )}
    </div>
  )
}

const conceptOf = (node: OntologyNode, { concepts }: Ontology) => concepts.find(({ id }) => id === node.concept)

/** WordNet is English, so in Chinese a group that we have no name for goes by its first member. */
function nameOf(node: OntologyNode, ontology: Ontology): string {
  const [first] = node.children
  if (node.concept || !first || language === 'en') return conceptOf(node, ontology)?.labels[language] ?? node.label
  return CHINESE_GROUP_NAMES.get(node.label) ?? `${nameOf(first, ontology)}等`
}

const isForeign = (term: string) => Number(hasHan(term) !== (language === 'zh'))

function Branch({ node, label, ontology }: { node: OntologyNode; label: string; ontology: Ontology }) {
  const concept = conceptOf(node, ontology)
  const synonyms = [...new Set([...(concept?.terms ?? []), ...(node.synonyms ?? [])])]
    .filter((term) => term.toLowerCase() !== label.toLowerCase())
    .sort((a, b) => isForeign(a) - isForeign(b))
  return (
    <li>
      <div class={concept ? 'term concept' : 'term'} title={synonyms.join(', ')}>
        <bdi>{label}</bdi>
      </div>
      {node.children.length > 0 ? (
        <ul>
          {node.children.map((child) => (
            <Branch key={child.label} node={child} label={nameOf(child, ontology)} ontology={ontology} />
          ))}
        </ul>
      ) : (
        <bdi class="muted truncate synonyms">{synonyms.slice(0, MOST_SYNONYMS).join(', ')}</bdi>
      )}
    </li>
  )
}
