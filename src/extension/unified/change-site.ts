import { correctedOf, correctionsByAttribute, targetAt } from '../../corrections/apply.ts'
import { type Change, withChange } from '../../corrections/change.ts'
import { domainOf } from '../../corrections/saved-site.ts'
import { siteOf } from '../../query/site-of.ts'
import type { AttributeCorrection, Peer, SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import type { UnifiedAttribute } from '../../schema/unified-interface.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import { correct } from '../library/edit.ts'
import { findSaved, sitesOfDomain } from '../library/read.ts'
import type { Undo } from '../library/undo.ts'
import { likelyDomain } from './page-interface.ts'
import { userLexicon } from './user-lexicon.ts'

/** Enough to outvote one or two that were in the field by mistake. */
const MOST_PEERS = 5

/** A match from a library of release 0.1, which has only a key. */
const lacksPeers = ({ match, peers }: AttributeCorrection) => typeof match === 'string' && !peers

/** A match is tied to the other attributes in its field, because the field's key changes with their labels. */
function peersIn(field: UnifiedAttribute | undefined, sites: SavedSite[], id: string, own: number): Peer[] {
  const others = field?.members.filter(({ site, attribute }) => sites[site]?.id !== id || attribute !== own) ?? []
  return others.slice(0, MOST_PEERS).flatMap(({ site: at, attribute }) => {
    const site = sites[at]
    const target = site && targetAt(correctedOf(site), attribute)
    return target ? { site: site.id, target } : []
  })
}

const fieldsOf = async (sites: SavedSite[], domain: string | null) =>
  unifySites(sites, domain, await userLexicon()).attributes

/** Gives a domain's old matches their peers, before a correction can change their keys. */
async function tieMatches(domain: string | null): Promise<void> {
  const sites = await sitesOfDomain(domain)
  const untied = sites.filter(({ corrections }) => corrections.attributes.some(lacksPeers))
  if (untied.length === 0) return
  const fields = await fieldsOf(sites, domain)

  function tied(site: SavedSite): AttributeCorrection[] {
    const positions = new Map(correctionsByAttribute(correctedOf(site)).map(([at, correction]) => [correction, at]))
    return site.corrections.attributes.map((correction) => {
      const at = positions.get(correction)
      if (at === undefined || !lacksPeers(correction)) return correction
      const field = fields.find(({ members }) =>
        members.some((own) => sites[own.site]?.id === site.id && own.attribute === at),
      )
      return { ...correction, peers: peersIn(field, sites, site.id, at) }
    })
  }
  await correct(
    untied.map(({ id }) => id),
    (site) => ({ ...site.corrections, attributes: tied(site) }),
  )
}

async function withPeers(seen: SavedSite, change: Change): Promise<Change> {
  if (change.action !== 'amend' || !change.amendment.match) return change
  const sites = await sitesOfDomain(domainOf(seen))
  const field = (await fieldsOf(sites, domainOf(seen))).find(({ key }) => key === change.amendment.match)
  const own = correctedOf(seen).form.attributes.findIndex(({ controls }) => controls.includes(change.control))
  return { ...change, amendment: { ...change.amendment, peers: peersIn(field, sites, seen.id, own) } }
}

let last: Promise<unknown> = Promise.resolve()

/** Corrects a saved site, after the changes that were asked for before: some take longer than others. */
export function changeSite(seen: SavedSite, asked: Change): Promise<Undo> {
  const changing = last.then(async () => {
    await tieMatches(domainOf(seen))
    const change = await withPeers(seen, asked)
    return correct([seen.id], ({ corrections }) => withChange(corrections, seen.reading, change))
  })
  last = changing.catch(() => undefined)
  return changing
}

/** What must precede the correction of a form in a tab. Gives the domain that it is to have, if it is not saved yet. */
export async function prepareToCorrect(page: PageSchema, position: number): Promise<string | undefined> {
  const saved = (await findSaved(page)).get(position)
  if (!saved) return (await likelyDomain(siteOf(page, position).schema, page.title, saved)) ?? undefined
  await tieMatches(domainOf(saved))
  return undefined
}
