import { buildOntology } from '../../domains/build/build-ontology.ts'
import { recogniseOwn } from '../../domains/recognise-own.ts'
import { SHIPPED_DOMAINS } from '../../domains/shipped.ts'
import type { Ontology } from '../../schema/ontology.ts'
import type { Form } from '../../schema/page-schema.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import { savedDomains, sitesOfDomain } from '../library/read.ts'
import { userLexicon } from './user-lexicon.ts'

/** The ontology that a domain's saved sites give. */
export async function ontologyOf(domain: string): Promise<Ontology> {
  const [sites, lexicon] = await Promise.all([sitesOfDomain(domain), userLexicon()])
  return buildOntology(unifySites(sites, domain, lexicon), { lexicon })
}

/** A function that tells which of the user's own domains a form belongs to, if any. */
export async function ownDomainRecogniser(): Promise<(form: Form, pageTitle: string) => string | undefined> {
  const own = (await savedDomains()).filter((domain) => !SHIPPED_DOMAINS.includes(domain))
  if (own.length === 0) return () => undefined
  const ontologies = await Promise.all(own.map(ontologyOf))
  const lexicon = await userLexicon()
  return (form, pageTitle) => recogniseOwn(form, ontologies, lexicon, pageTitle) ?? undefined
}
