import { accessSync, constants, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { InputError } from '../../schema/input-error.ts'

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe']
const LINUX_PLACES = ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/snap/bin/chromium']
const MAC_APPS = ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium']
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe']

/** The path of the user's Chrome or Chromium: CHROME_PATH, else the first on PATH, else in a usual place. */
export function findBrowser(env = process.env, platform = process.platform): string {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH
    throw new InputError(`CHROME_PATH is ${env.CHROME_PATH}, but there is no program at that path.`)
  }
  const found = [...within(env.PATH?.split(delimiter) ?? [], PROGRAMS), ...usualPlaces(env, platform)].find(isProgram)
  if (found) return found
  throw new InputError('Found no Chrome or Chromium. Install one, or set CHROME_PATH to the path of its program.')
}

function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') return within(['/Applications', join(homedir(), 'Applications')], MAC_APPS)
  if (platform === 'win32') return within([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], WINDOWS_APPS)
  return LINUX_PLACES
}

const within = (folders: (string | undefined)[], names: string[]) =>
  folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []))

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
