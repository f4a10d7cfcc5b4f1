import { expose } from 'comlink'
import { shippedOntology } from '../../domains/shipped.ts'
import { printLibraryFile } from '../../schema/library-file.ts'
import { allSites, sitesOfDomain } from '../library/read.ts'
import { readLibraryFile } from '../library/read-file.ts'
import { loadHowNet } from './load-hownet.ts'
import { ontologyOf } from './own-domains.ts'
import { pageInterface } from './page-interface.ts'
import { savePages } from './save-pages.ts'
import { unifySites } from './unify-sites.ts'
import { userLexicon } from './user-lexicon.ts'

/** `ids` are those of `unified.sites`. */
async function domainInterface(domain: string) {
  const [sites, lexicon] = await Promise.all([sitesOfDomain(domain), userLexicon()])
  return { unified: unifySites(sites, domain, lexicon), ids: sites.map(({ id }) => id) }
}

/** All work that grows with the library. */
const jobs = {
  pageInterface,
  ontologyOf,
  shippedOntology,
  savePages,
  loadHowNet,

  domainInterface,

  /** The same without the sites, which are most of what there is to copy between threads. */
  async domainFields(domain: string) {
    const { unified, ids } = await domainInterface(domain)
    return { attributes: unified.attributes, ids }
  },

  async importFile(file: Blob) {
    const { pages, sites } = await readLibraryFile(file)
    return savePages(pages, sites)
  },

  exportFile: async () => new Blob([printLibraryFile(await allSites())]),
}

export type Jobs = typeof jobs

expose(jobs)
