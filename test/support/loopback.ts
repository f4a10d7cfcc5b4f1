import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'

type Handler = (response: ServerResponse, request: IncomingMessage) => unknown

/** A server on 127.0.0.1 until the running test ends. A string is an HTML page; an unknown path gets 404. */
export async function serve(routes: Record<string, string | Handler> = {}) {
  const stop = () => void server.close().closeAllConnections()
  const site = { origin: '', port: 0, connections: 0, requests: [] as string[], routes, stop }
  const server = createServer((request, response) => {
    site.requests.push(`${request.method} ${request.url}`)
    const route = routes[request.url.replace(/\?.*/, '')]
    if (typeof route === 'function') return route(response, request)
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' })
    response.end(route ?? 'Not found')
  })
  server.on('connection', () => site.connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(stop)
  site.port = (server.address() as AddressInfo).port
  site.origin = `http://127.0.0.1:${site.port}`
  return site
}

export const redirectTo =
  (location: string): Handler =>
  (response) =>
    response.writeHead(302, { location }).end()
