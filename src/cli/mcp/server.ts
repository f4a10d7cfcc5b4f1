import { once } from 'node:events'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js'
import { version } from '../../../package.json' with { type: 'json' }
import { InputError } from '../../schema/input-error.ts'
import { type BrowserOptions, Browsers, gist } from '../browser/browsers.ts'
import { Secrets } from '../browser/secrets.ts'
import { interruption } from '../interruption.ts'
import { printable } from '../terminal.ts'
import { AllowedHosts } from './allowed-hosts.ts'
import { libraryTools } from './library-tools.ts'
import { readForm } from './read-form.ts'
import { search } from './search-tools.ts'
import { cut, type ToolContext, textResult } from './tool.ts'
import { WarmBrowser } from './warm-browser.ts'

export interface ServerOptions extends BrowserOptions {
  library?: string
  allowHost?: string[]
  timeout: number
}

const ANNOTATIONS = { readOnlyHint: true, destructiveHint: false, openWorldHint: true }
const LONGEST_ERROR = 4000

/** As a result, not as an error of the protocol, so that the model sees it and can correct its call. */
function errorResult(error: Error): CallToolResult {
  const message = error instanceof InputError ? error.message : gist(error)
  return { ...textResult([cut(printable(message), LONGEST_ERROR)]), isError: true }
}

/** Serves until the client goes. */
export async function serve(options: ServerOptions): Promise<void> {
  const hosts = options.allowHost && new AllowedHosts(options.allowHost)
  const browsers = new Browsers(options)
  const secrets = new Secrets(browsers.storageState)
  const tools = [readForm, search, ...(options.library ? await libraryTools(options.library, hosts) : [])]
  const browser = new WarmBrowser(browsers, hosts)

  // The SDK's higher server takes only Zod schemas, and a library's tools are JSON Schema.
  const server = new Server({ name: 'formlens', version }, { capabilities: { tools: {} } })
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ run: _, ...tool }) => ({ ...tool, annotations: ANNOTATIONS })),
  }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}".`)
    const progressToken = params._meta?.progressToken
    let progress = 0
    const call: ToolContext = {
      options: { signal, timeoutMs: options.timeout * 1000, allows: hosts?.allows },
      // Before anything is cut short, which could leave half a secret.
      withTabs: async (work) => secrets.cutFrom(await browser.use(work)),
      progress(message) {
        if (progressToken === undefined) return
        const params = { progressToken, progress: ++progress, message }
        sendNotification({ method: 'notifications/progress', params }).catch(() => {})
      },
    }
    try {
      return await tool.run(params.arguments ?? {}, call)
    } catch (error) {
      return secrets.cutFrom(errorResult(error as Error))
    }
  })

  const ended = Promise.race([
    once(interruption(), 'abort'),
    once(process.stdin, 'end'),
    new Promise<void>((resolve) => {
      server.onclose = resolve
    }),
  ])
  try {
    browser.warm()
    await server.connect(new StdioServerTransport())
    await ended
  } finally {
    await server.close()
    await browsers.close()
    process.stdin.destroy()
  }
}
