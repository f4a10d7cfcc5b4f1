import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hosted, run } from './host.ts'
import { KEYWORD, PASSWORD, SEED } from './seed.ts'

const HOME = '/usr/share/mediawiki'
const HELP_NAMESPACE = '12'

export const startMediaWiki = () =>
  hosted(async ({ folder, port, origin, serve }) => {
    const settings = join(folder, 'LocalSettings.php')
    const options = { cwd: HOME, env: { ...process.env, MW_CONFIG_FILE: settings, PHP_CLI_SERVER_WORKERS: '3' } }
    const maintain = (script: string, ...args: string[]) => run('php', [`maintenance/${script}.php`, ...args], options)
    const install = {
      dbtype: 'sqlite',
      dbpath: folder,
      confpath: folder,
      server: origin,
      scriptpath: '',
      pass: PASSWORD,
    }
    await maintain('install', ...Object.entries(install).map(([name, value]) => `--${name}=${value}`), 'Parts', 'Admin')
    appendFileSync(settings, `$wgPingback = false; $wgJobRunRate = 0; $wgCacheDirectory = '${folder}/cache';\n`)

    mkdirSync(join(folder, 'pages'))
    const pages = SEED.map(({ title, wanted }) => {
      const file = join(folder, 'pages', `${wanted ? 'Help:' : ''}${title}.txt`)
      writeFileSync(file, `The ${title.toLowerCase()} is made in our own workshop.`)
      return file
    })
    await maintain('importTextFiles', ...pages)
    await maintain('rebuildtextindex')
    await serve('/api.php', 'php', ['-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${port}`], options)

    const asked = { srsearch: KEYWORD, srnamespace: HELP_NAMESPACE, srwhat: 'text', srlimit: '500' }
    const query = new URLSearchParams({ action: 'query', list: 'search', format: 'json', ...asked })
    const answer = await (await fetch(`${origin}/api.php?${query}`)).json()
    return {
      url: `${origin}/index.php?title=Special:Search&profile=advanced&fulltext=1`,
      values: { Search: KEYWORD, 'Search in namespaces': 'Help' },
      titles: answer.query.search.map(({ title }) => title),
    }
  })
