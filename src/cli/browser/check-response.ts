import type { Response } from 'playwright-core'

/** Throws unless the server sent a web page. */
export function checkResponse(response: Response | null | undefined): void {
  if (!response) return
  if (response.status() >= 400) throw new Error(`The server answered with status ${response.status()}.`)
  const type = response.headers()['content-type']?.split(';')[0]
  if (type && !/html|xml/i.test(type)) throw new Error(`The address gives ${type}, not a web page.`)
}
