import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { request } from 'playwright-core'
import { hosted, run } from './host.ts'
import { KEYWORD, PASSWORD, SEED } from './seed.ts'

// Debian's own Python is the one that sees Debian's Django.
const PYTHON = '/usr/bin/python3'
const PROJECT = fileURLToPath(new URL('django', import.meta.url))

async function signIn(origin: string, path: string) {
  const client = await request.newContext({ baseURL: origin })
  const page = await (await client.get('/admin/login/')).text()
  const [, csrfmiddlewaretoken] = /name="csrfmiddlewaretoken" value="(\w+)"/.exec(page)
  await client.post('/admin/login/?next=/admin/', {
    form: { csrfmiddlewaretoken, username: 'admin', password: PASSWORD },
  })
  await client.storageState({ path })
  await client.dispose()
}

export const startDjango = () =>
  hosted(async ({ folder, port, origin, serve }) => {
    const env = {
      PYTHONPATH: PROJECT,
      PYTHONDONTWRITEBYTECODE: '1',
      DJANGO_SETTINGS_MODULE: 'settings',
      SEED: JSON.stringify({ records: SEED, password: PASSWORD, keyword: KEYWORD }),
    }
    const titles = JSON.parse(await run(PYTHON, [join(PROJECT, 'seed.py')], { cwd: folder, env }))
    await serve('/admin/login/', PYTHON, ['-m', 'django', 'runserver', '--noreload', `127.0.0.1:${port}`], { env })
    const storageState = join(folder, 'state.json')
    await signIn(origin, storageState)
    return {
      url: `${origin}/admin/shop/product/`,
      values: { Search: KEYWORD, 'By category': 'Tools' },
      titles,
      storageState,
    }
  })
