import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'

export type Step = [tool: string, values: object]

/** A server tidies up after a call. That is left to end, as it would while a model thinks. */
export const THINKING_MS = 1000

export async function connect(args: string[], cwd?: string) {
  const client = new Client({ name: 'bench', version: '1' })
  const env = { ...getDefaultEnvironment(), CHROME_PATH: findBrowser() }
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }))
  return client
}

/** All that the answer holds, as text. */
export async function call(client: Client, [name, values]: Step) {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: { ...values } })
  const text = (content as { text: string }[]).map(({ text }) => text).join('')
  if (isError) throw new Error(`${name}: ${text}`)
  return text + (structuredContent ? JSON.stringify(structuredContent) : '')
}
