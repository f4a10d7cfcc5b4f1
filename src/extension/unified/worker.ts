import { expose, proxy } from 'comlink'
import type { Change } from '../../corrections/change.ts'
import { shippedOntology } from '../../domains/shipped.ts'
import { readHowNet } from '../../language/hownet/read-hownet.ts'
import type { SavedSite } from '../../schema/library.ts'
import { printLibraryFile } from '../../schema/library-file.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { sitesAmong } from '../../schema/searches.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import type { HowNetFiles } from '../library/database.ts'
import { storeHowNet } from '../library/hownet-files.ts'
import { allSites, sitesOfDomain } from '../library/read.ts'
import { readLibraryFile } from '../library/read-file.ts'
import { saveForms } from '../library/save.ts'
import { changeSite, prepareToCorrect } from './change-site.ts'
import { ontologyOf, ownDomainRecogniser } from './own-domains.ts'
import { pageInterface, prepareToUnify } from './page-interface.ts'
import { userLexicon } from './user-lexicon.ts'

/** `ids` are those of `unified.sites`. */
async function domainInterface(domain: string) {
  const [sites, lexicon] = await Promise.all([sitesOfDomain(domain), userLexicon()])
  return { unified: unifySites(sites, domain, lexicon), ids: sites.map(({ id }) => id) }
}

/** Saves the pages' searches, each new one in the user's own domain where it fits one. */
async function save(pages: PageSchema[], sites?: SavedSite[]) {
  const recognise = pages.length ? await ownDomainRecogniser() : undefined
  const forms = pages.flatMap((page) =>
    sitesAmong(page.forms).map(({ position, search }) => ({
      page,
      form: position,
      domainIfNew: recognise?.(search, page.title),
    })),
  )
  const { counts, undo, restore } = await saveForms(forms, sites)
  // What an undo needs stays here, as it is as large as the change.
  return proxy({ counts, undo, restore: async () => proxy({ undo: await restore() }) })
}

/** All work that grows with the library. */
const jobs = {
  pageInterface,
  prepareToUnify,
  ontologyOf,
  shippedOntology,
  save,
  prepareToCorrect,
  changeSite: async (seen: SavedSite, change: Change) => proxy({ undo: await changeSite(seen, change) }),
  /** Stores the files only once they have been read without fault. */
  async loadHowNet(files: HowNetFiles) {
    readHowNet(files.glossary, files.sememes)
    await storeHowNet(files)
  },

  domainInterface,

  /** The same without the sites, which are most of what there is to copy between threads. */
  async domainFields(domain: string) {
    const { unified, ids } = await domainInterface(domain)
    return { attributes: unified.attributes, ids }
  },

  async importFile(file: Blob) {
    const { pages, sites } = await readLibraryFile(file)
    return save(pages, sites)
  },

  exportFile: async () => new Blob([printLibraryFile(await allSites())]),
}

export type Jobs = typeof jobs

expose(jobs)
