import { chownSync, copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hosted, run } from './host.ts'
import { KEYWORD, PASSWORD, SEED } from './seed.ts'

const PROGRAM = process.env.GITEA_PATH ?? '.cache/gitea/bin/gitea'
const NOBODY = 65534

const settingsFor = (folder: string, port: number) => `WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
`

export const startGitea = () =>
  hosted(async ({ folder, port, origin, serve }) => {
    if (!existsSync(PROGRAM)) throw new Error(`There is no Gitea at ${PROGRAM}. Set GITEA_PATH to its program.`)
    const [program, settings] = [join(folder, 'gitea'), join(folder, 'app.ini')]
    copyFileSync(PROGRAM, program)
    writeFileSync(settings, settingsFor(folder, port))
    // It refuses to run as root.
    const user = process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }
    if (user) for (const path of [folder, settings]) chownSync(path, NOBODY, NOBODY)
    const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, HOME: folder, USER: 'nobody' } }
    const gitea = (args: string) => run(program, ['--config', settings, ...args.split(' ')], options)
    await gitea('migrate')
    const created = await gitea(
      `admin user create --admin --username maker --password ${PASSWORD} --email maker@example.org --access-token`,
    )
    await serve('/', program, ['--config', settings, 'web'], options)

    const headers = { authorization: `token ${/[\da-f]{40}/.exec(created)[0]}`, 'content-type': 'application/json' }
    async function api(path: string, body?: object) {
      const response = await fetch(`${origin}/api/v1${path}`, {
        headers,
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      })
      if (!response.ok) throw new Error(`Gitea answered ${path} with ${response.status}: ${await response.text()}`)
      return response.json()
    }
    await api('/user/repos', { name: 'parts' })
    const bug = await api('/repos/maker/parts/labels', { name: 'bug', color: '#ee0701' })
    const idea = await api('/repos/maker/parts/labels', { name: 'idea', color: '#84b6eb' })
    for (const [at, { title, wanted }] of SEED.entries())
      await api('/repos/maker/parts/issues', { title, labels: [(wanted ? bug : idea).id], closed: at % 20 === 1 })

    const issues = await api(`/repos/maker/parts/issues?q=${KEYWORD}&labels=bug&state=open&limit=50`)
    return {
      url: `${origin}/maker/parts/issues`,
      values: { Search: KEYWORD, Label: 'bug' },
      titles: issues.map(({ title }) => title),
    }
  })
