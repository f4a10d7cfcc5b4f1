import { publicAddress } from '../../page/capture/privacy/address.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { FORMAT_VERSION } from '../../schema/vocabulary.ts'
import { gist } from '../browser/browsers.ts'
import { systemCause } from '../files.ts'
import { lacksScheme } from './inputs.ts'

const NETWORK_CAUSES: Record<string, string> = {
  ERR_NAME_NOT_RESOLVED: 'No host has that name',
  ERR_CONNECTION_REFUSED: 'The host refused the connection',
  ERR_INTERNET_DISCONNECTED: 'This machine is offline',
  ERR_TOO_MANY_REDIRECTS: 'The address redirects without end',
  ERR_HTTP_RESPONSE_CODE_FAILURE: 'The server answered with an error status',
}

/** The record of a page that could not be read. */
export function failedSchema(address: string, error: Error): PageSchema {
  const whole = lacksScheme(address) ? address.replace(/^(\/\/)?/, 'http://') : address
  // An invalid address cannot be taken apart, so it loses all that could be private.
  const cleaned = publicAddress(whole) || whole.replace(/(?<=\/\/).*@|[?#].*/g, '')
  const url = whole === address ? cleaned : cleaned.slice('http://'.length)
  return { formatVersion: FORMAT_VERSION, url, title: '', forms: [], warnings: [], error: causeOf(error, address) }
}

function causeOf(error: NodeJS.ErrnoException, address: string): string {
  if (lacksScheme(address)) return 'A web address must be given with its http:// or https://.'
  if (error.code === 'ENOENT' && error.syscall === 'stat') return 'There is no such file or folder.'
  if (error.code === 'ERR_INVALID_URL') return 'This is not a valid address.'
  if (error.message.includes('Download is starting')) return 'The address gives a download, not a web page.'
  // Playwright's own message repeats the whole address, with any password or token in it.
  const code = /net::(\w+)/.exec(error.message)?.[1]
  if (code) return `${NETWORK_CAUSES[code] ?? 'The page did not load'} (${code}).`
  const system = systemCause(error)
  return system ? `The system refused: ${system}.` : gist(error)
}
