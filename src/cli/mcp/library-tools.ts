import { correctedSite } from '../../corrections/apply.ts'
import { domainOf } from '../../corrections/saved-site.ts'
import { loadLexicon } from '../../language/lexicon.ts'
import { obstacleTo } from '../../query/export/obstacles.ts'
import { InputError } from '../../schema/input-error.ts'
import { parseLibraryFile } from '../../schema/library-file.ts'
import { unifySites } from '../../unify/unify-sites.ts'
import { parseFile } from '../files.ts'
import { printable } from '../terminal.ts'
import type { AllowedHosts } from './allowed-hosts.ts'
import { sourceTool } from './search-tools.ts'
import type { Tool } from './tool.ts'

/** A tool for each domain of a library, and for each site that can be searched from here. */
export async function libraryTools(path: string, hosts?: AllowedHosts): Promise<Tool[]> {
  const { sites } = await parseFile(path, parseLibraryFile)
  if (!sites.length) throw new InputError(`${path} holds no saved site. The workbench exports a library.`)
  const usable = sites.filter(({ reading }) => {
    const obstacle =
      hosts?.allows(reading.url) === false ? 'Its host is not allowed' : obstacleTo('playwright', reading)?.en
    if (obstacle) console.error(printable(`${reading.url} gets no tool. ${obstacle}.`))
    return !obstacle
  })
  const lexicon = await loadLexicon()
  const domains = [...new Set(usable.flatMap((site) => domainOf(site) ?? []))]
  const sitesIn = (domain: string) => usable.filter((site) => domainOf(site) === domain)
  const sources = [
    ...domains.map((domain) => unifySites(sitesIn(domain), domain, lexicon)),
    ...usable.map(correctedSite),
  ]
  // Only two forms of one page should need a number.
  const taken = new Set<string>()
  return sources.map(sourceTool).map((tool) => {
    let name = tool.name
    for (let use = 2; taken.has(name); use++) name = `${tool.name}_${use}`
    taken.add(name)
    return { ...tool, name }
  })
}
