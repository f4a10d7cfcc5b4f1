import { execFile, type SpawnOptions, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { promisify } from 'node:util'

/** A running application, with one search and its right answer. */
export interface App {
  /** The address of its search page. */
  url: string
  /** A keyword and a filter, by their labels. */
  values: Record<string, string>
  /** The titles that the application's own API or database gives for them. */
  titles: string[]
  /** The file of Playwright's storage state, if it is behind a sign-in. */
  storageState?: string
  stop(): Promise<void>
}

interface Host {
  folder: string
  port: number
  origin: string
  /** Starts the server, and waits until this path answers. */
  serve(path: string, command: string, args: string[], options?: SpawnOptions): Promise<void>
}

export const run = async (command: string, args: string[], options = {}) =>
  (await promisify(execFile)(command, args, options)).stdout

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Gives an application a folder and a port on loopback. Both go when it stops, or if it fails to start. */
export async function hosted(setUp: (host: Host) => Promise<Omit<App, 'stop'>>): Promise<App> {
  const folder = mkdtempSync(join(tmpdir(), 'formlens-app-'))
  const port = await freePort()
  const origin = `http://127.0.0.1:${port}`
  let end = async () => {}
  const stop = () => end().finally(() => rmSync(folder, { recursive: true, force: true }))

  const serve: Host['serve'] = async (path, command, args, options) => {
    // A group of its own, so that its workers end with it.
    const server = spawn(command, args, {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
      ...options,
    })
    const closed = once(server, 'close')
    const kill = () => void (server.exitCode === null && process.kill(-server.pid, 'SIGKILL'))
    process.once('exit', kill)
    end = async () => {
      process.off('exit', kill)
      kill()
      await closed
    }
    let log = ''
    server.stderr.on('data', (chunk) => {
      log = (log + chunk).slice(-2000)
    })
    while (!(await fetch(origin + path).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error(`${command} ended: ${log}`)
      await pause(100)
    }
  }

  try {
    return { ...(await setUp({ folder, port, origin, serve })), stop }
  } catch (error) {
    await stop()
    throw error
  }
}
