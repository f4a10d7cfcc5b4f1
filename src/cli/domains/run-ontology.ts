import { buildOntology } from '../../domains/build/build-ontology.ts'
import { SHIPPED_DOMAINS, shippedOntology } from '../../domains/shipped.ts'
import { InputError } from '../../schema/input-error.ts'
import type { Ontology, OntologyNode } from '../../schema/ontology.ts'
import { counted } from '../output/wording.ts'
import { printable, printJson, write } from '../terminal.ts'
import { readLexicon } from './read-lexicon.ts'
import { type UnifyCommandOptions, unifyInputs } from './unify-inputs.ts'

export interface OntologyCommandOptions extends UnifyCommandOptions {
  alpha?: number
}

const MOST_SHOWN = 6

const listed = (terms: string[], most: number) => terms.slice(0, most).join(', ') + (terms.length > most ? ', …' : '')

function branchLines({ children }: OntologyNode, ontology: Ontology): string[] {
  return children.flatMap((node, position) => {
    const concept = ontology.concepts.find(({ id }) => id === node.concept)
    const names = [...(concept?.terms ?? []), ...(node.synonyms ?? [])].filter(
      (term) => term !== node.label.toLowerCase(),
    )
    const line = concept
      ? `${node.label}  ${Math.round(concept.share * 100)}%  ${listed(names, MOST_SHOWN)}`
      : `(${node.label})`
    const [fork, stem] = position === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  ']
    return [fork + line.trimEnd(), ...branchLines(node, ontology).map((below) => stem + below)]
  })
}

function drawn(ontology: Ontology): string {
  const view = (name: string, terms: string[]) => `${name}: ${listed(terms, 4 * MOST_SHOWN) || 'none'}`
  const lines = [
    `${ontology.tree.label} (${counted(ontology.forms, 'form')})`,
    ...branchLines(ontology.tree, ontology),
    '',
    view('Programmer view', ontology.programmerView),
    view('User view', ontology.userView),
    view('Final attributes', ontology.finalAttributes),
  ]
  return `${lines.map(printable).join('\n')}\n`
}

async function ontologyOf(inputs: string[], options: OntologyCommandOptions): Promise<Ontology> {
  const { domain, alpha } = options
  if (inputs.length)
    return buildOntology(await unifyInputs(inputs, options), { alpha, lexicon: await readLexicon(options) })
  const shipped = shippedOntology(domain ?? '')
  if (shipped) return shipped
  throw new InputError(
    `Give schemas to build an ontology from, or --domain with a shipped one: ${SHIPPED_DOMAINS.join(', ')}.`,
  )
}

export async function runOntology(inputs: string[], options: OntologyCommandOptions): Promise<void> {
  const ontology = await ontologyOf(inputs, options)
  await (options.format === 'json' ? printJson(ontology) : write(drawn(ontology)))
}
