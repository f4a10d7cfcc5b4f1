import type { Synset, WordNet } from '../../language/wordnet/wordnet.ts'
import type { Concept, OntologyNode } from '../../schema/ontology.ts'
import { groupBy } from '../group-by.ts'
import { chooseSenses } from './choose-senses.ts'

/** How far a concept is raised in search of another. */
const MOST_STEPS = 4
/** Nearer to "entity" than this, everything meets and nothing is learnt. */
const LEAST_DEPTH = 4
const MOST_SYNONYMS = 5

export interface Linked {
  /** The concepts with their synonyms. */
  concepts: Concept[]
  branches: OntologyNode[]
}

const nodeOf = ({ id, label, synonyms }: Concept): OntologyNode => ({
  label,
  concept: id,
  ...(synonyms.length > 0 && { synonyms }),
  children: [],
})

/** Step 4 of Zhu and Huang's method: links concepts by hypernyms, and adds the hypernyms at which fragments meet. */
export function linkByHypernyms(plain: readonly Concept[], wordNet: WordNet | undefined): Linked {
  if (!wordNet) return { concepts: [...plain], branches: underKinds(plain.map(nodeOf), plain) }
  const senses = chooseSenses(plain, wordNet)
  const taken = new Set(plain.flatMap(({ label, terms }) => [label.toLowerCase(), ...terms]))
  const concepts = plain.map((concept, position) => {
    const sense = senses[position]
    const lemmas = sense?.whole && sense.sure ? wordNet.lemmas(sense.synset) : []
    // A word that mostly means something else would mislead.
    const synonyms = lemmas.filter((lemma) => !taken.has(lemma) && wordNet.senses(lemma)[0] === sense?.synset)
    return { ...concept, synonyms: synonyms.slice(0, MOST_SYNONYMS) }
  })

  const nodes = new Map<Synset, OntologyNode>()
  const placed = concepts.map((concept, position) => {
    const [node, sense] = [nodeOf(concept), senses[position]]
    if (!sense?.fits) return { node, above: [], from: node }
    const lineage = wordNet
      .lineage(sense.synset)
      .slice(0, -LEAST_DEPTH + 1)
      .slice(0, MOST_STEPS + 1)
    const owner = sense.whole && !nodes.has(sense.synset)
    if (owner) nodes.set(sense.synset, node)
    return owner ? { node, above: lineage.slice(1), from: sense.synset } : { node, above: lineage, from: node }
  })

  // A hypernym becomes a node when two concepts reach it by different ways.
  const ways = new Map<Synset, Set<Synset | OntologyNode>>()
  for (const { above, from } of placed) {
    for (const [step, synset] of above.entries())
      ways.set(synset, (ways.get(synset) ?? new Set()).add(above[step - 1] ?? from))
  }

  const branches: OntologyNode[] = []
  function hang(node: OntologyNode, above: readonly Synset[]): void {
    const step = above.findIndex((synset) => nodes.has(synset) || (ways.get(synset)?.size ?? 0) > 1)
    const synset = above[step]
    if (synset === undefined) {
      branches.push(node)
      return
    }
    const known = nodes.get(synset)
    const parent = known ?? { label: wordNet?.lemmas(synset)[0] ?? '', children: [] }
    parent.children.push(node)
    nodes.set(synset, parent)
    if (!known) hang(parent, above.slice(step + 1))
  }
  for (const { node, above } of placed) hang(node, above)
  return { concepts, branches: underKinds(branches.map(withoutLoneHypernyms), concepts) }
}

function withoutLoneHypernyms(node: OntologyNode): OntologyNode {
  const children = node.children.map(withoutLoneHypernyms)
  return !node.concept && children.length === 1 && children[0] ? children[0] : { ...node, children }
}

/** WordNet has no fitting sense for many form words. Those that our taxonomy knows to be of one kind meet there. */
function underKinds(branches: OntologyNode[], concepts: readonly Concept[]): OntologyNode[] {
  const kinds = new Map(concepts.map(({ id, kind }) => [id, kind]))
  function kindOf({ concept, children }: OntologyNode): string | undefined {
    const [kind, ...others] = concept ? [kinds.get(concept)] : children.map(kindOf)
    return others.every((other) => other === kind) ? kind : undefined
  }
  return [...groupBy(branches, (node) => kindOf(node) ?? node)].flatMap(([kind, nodes]) => {
    if (typeof kind !== 'string' || nodes.length < 2) return nodes
    return { label: kind, children: nodes.flatMap((node) => (node.concept ? node : node.children)) }
  })
}
