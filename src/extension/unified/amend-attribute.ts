import type { AttributeCorrection, Peer, SavedSite } from '../../schema/library.ts'
import type { UnifiedAttribute } from '../../schema/unified-interface.ts'
import {
  type Amendment,
  correctionsByAttribute,
  domainOf,
  targetsOf,
  withAmendment,
} from '../../unify/saved-corrections.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import { correct, correctAttribute } from '../library/edit.ts'
import { sitesOfDomain } from '../library/read.ts'
import { userLexicon } from './user-lexicon.ts'

/** Enough to outvote one or two that were in the field by mistake. */
const MOST_PEERS = 5

/** A match from a library of release 0.1, which has only a key. */
const lacksPeers = ({ match, peers }: AttributeCorrection) => typeof match === 'string' && !peers

let last: Promise<unknown> = Promise.resolve()

/** Corrects one attribute, after the corrections that were asked for before: some take longer than others. */
export function amendAttribute(seen: SavedSite, position: number, amendment: Amendment): Promise<void> {
  const amending = last.then(() => amend(seen, position, amendment))
  last = amending.catch(() => undefined)
  return amending
}

/** A match is tied to the attributes in its field, because the field's key changes with their labels. */
async function amend(seen: SavedSite, position: number, amendment: Amendment): Promise<void> {
  const domain = domainOf(seen)
  const sites = await sitesOfDomain(domain)
  const untied = sites.filter(({ corrections }) => corrections.attributes.some(lacksPeers))
  const { match } = amendment
  const needsFields = typeof match === 'string' || untied.length > 0
  const fields = needsFields ? unifySites(sites, domain, await userLexicon()).attributes : []

  function peersIn(field: UnifiedAttribute | undefined, id: string, own: number): Peer[] {
    const others = field?.members.filter(({ site, attribute }) => sites[site]?.id !== id || attribute !== own) ?? []
    return others.slice(0, MOST_PEERS).flatMap(({ site: at, attribute }) => {
      const site = sites[at]
      const target = site && targetsOf(site.reading.schema)[attribute]
      return target ? { site: site.id, target } : []
    })
  }

  // Before this correction can change their keys.
  await correct(
    untied.map(({ id }) => id),
    (site) => {
      let { corrections } = site
      for (const [at, correction] of correctionsByAttribute(site)) {
        if (!lacksPeers(correction)) continue
        const field = fields.find(({ members }) =>
          members.some((own) => sites[own.site]?.id === site.id && own.attribute === at),
        )
        corrections = withAmendment({ ...site, corrections }, site.reading.schema, at, {
          peers: peersIn(field, site.id, at),
        })
      }
      return corrections
    },
  )

  const peers = match
    ? peersIn(
        fields.find(({ key }) => key === match),
        seen.id,
        position,
      )
    : undefined
  await correctAttribute(seen, position, 'match' in amendment ? { ...amendment, peers } : amendment)
}
