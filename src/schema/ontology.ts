import * as v from 'valibot'
import { described, flag, note, position, share, text } from './fields.ts'
import { FORMAT_VERSION, ROLES } from './vocabulary.ts'

export const labelsFormat = described(v.object({ en: v.optional(text), zh: v.optional(text) }), 'The label by language')

const texts = (description: string) => described(v.array(text), description)

const conceptFormat = v.object({
  id: text,
  label: text,
  labels: labelsFormat,
  shape: described(
    v.picklist(['text', 'place', 'date', 'time', 'year', 'count', 'money', 'choice', 'flag']),
    'What its values look like',
  ),
  share: described(share, "The share of the domain's forms that have it"),
  terms: texts('The labels that name it'),
  weakTerms: texts('Labels that name it only once the domain is known'),
  synonyms: texts('From WordNet'),
  values: described(v.array(v.array(text)), 'The spellings of each value. One that starts with ~ is ambiguous'),
  kind: note("Its parent in Formlens's own taxonomy"),
  follows: note('The concept that it comes in a pair with: check-out follows check-in'),
  adds: note('The total that it counts towards: adults add to passengers'),
  group: note('The caption that it shares with its neighbours'),
  role: v.optional(v.picklist(ROLES)),
  vague: flag('Any other concept in the same label wins'),
})

export interface OntologyNode {
  label: string
  concept?: string | undefined
  synonyms?: string[] | undefined
  children: OntologyNode[]
}

export const ontologyNodeFormat: v.GenericSchema<OntologyNode> = v.object({
  label: text,
  concept: note('The id of the concept that it stands for; a hypernym that only joins others has none'),
  synonyms: v.optional(v.array(text)),
  children: v.array(v.lazy(() => ontologyNodeFormat)),
})

export const ontologyFormat = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  domain: text,
  labels: labelsFormat,
  forms: described(position, 'How many forms it was built from'),
  topics: texts('Words that point to the domain wherever they stand. One that starts with ~ does so faintly'),
  programmerView: texts("The nouns that recur in the controls' names"),
  userView: texts('The nouns and noun phrases of the labels'),
  finalAttributes: texts('The user-view terms that match a programmer-view term'),
  concepts: v.array(conceptFormat),
  tree: ontologyNodeFormat,
})

export type ConceptLabels = v.InferOutput<typeof labelsFormat>
export type Concept = v.InferOutput<typeof conceptFormat>
export type ConceptShape = Concept['shape']
export type Ontology = v.InferOutput<typeof ontologyFormat>
