import { SHIPPED_DOMAINS } from '../../domains/shipped.ts'
import { InputError } from '../../schema/input-error.ts'
import { interruption } from '../interruption.ts'
import { Discovery, type DiscoveryOptions } from './discovery.ts'
import { pageAddress } from './links.ts'

export async function runDiscovery(inputs: string[], options: DiscoveryOptions): Promise<void> {
  if (options.domain !== undefined && !SHIPPED_DOMAINS.includes(options.domain)) {
    throw new InputError(`There is no domain "${options.domain}". Choose from ${SHIPPED_DOMAINS.join(', ')}.`)
  }
  await new Discovery(inputs.map(startAddress), options, interruption()).run()
}

function startAddress(input: string): string {
  const url = URL.parse(input)
  if (url?.username || url?.password)
    throw new InputError('A crawl does not sign in. Give the address without a user name and password.')
  if (url && /^https?:$/.test(url.protocol)) return pageAddress(url)
  throw new InputError(`${input} is not a web address. It must start with http:// or https://.`)
}
