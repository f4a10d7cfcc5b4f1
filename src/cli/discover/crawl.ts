import { totalmem } from 'node:os'
import { BasicCrawler, Configuration, LogLevel, log, RequestList, RequestQueue } from '@crawlee/basic'
import type { CrawlLink } from './links.ts'

export interface Crawl {
  starts: string[]
  /** Links that are known already. */
  links: CrawlLink[]
  concurrency: number
  /** Handles one page and gives its new links. If it throws, the page is tried once more. */
  open(url: string, isLastTry: boolean): Promise<CrawlLink[]>
  isOver(): boolean
}

/** Each page has its own time limit, but may first wait long for its site's turn. */
const HANDLER_SECONDS = 86_400

/** Runs Crawlee over the pages, breadth first, but with links that look like search ahead of the rest. */
export async function crawl({ starts, links, concurrency, open, isOver }: Crawl): Promise<void> {
  // Crawlee logs to standard output, and stores in the working folder.
  log.setLevel(LogLevel.OFF)
  // The concurrency is fixed, so it need not run `ps` to measure the machine either.
  const config = new Configuration({
    persistStorage: false,
    purgeOnStart: false,
    memoryMbytes: totalmem() / 2 ** 20,
    systemInfoIntervalMillis: 1000 * HANDLER_SECONDS,
  })
  await Configuration.storage.run(config, async () => {
    const requestQueue = await RequestQueue.open(null, { config })
    async function enqueue(found: CrawlLink[]) {
      const requests = (looksLikeSearch: boolean) =>
        found.filter((link) => link.looksLikeSearch === looksLikeSearch).map(({ url }) => requestFor(url))
      await requestQueue.addRequests(requests(false))
      await requestQueue.addRequests(requests(true).reverse(), { forefront: true })
    }

    const crawler = new BasicCrawler(
      {
        requestList: await RequestList.open(null, starts.map(requestFor)),
        requestQueue,
        minConcurrency: concurrency,
        maxConcurrency: concurrency,
        maxRequestRetries: 1,
        useSessionPool: false,
        requestHandlerTimeoutSecs: HANDLER_SECONDS,
        autoscaledPoolOptions: { maybeRunIntervalSecs: 0.1 },
        async requestHandler({ request }) {
          if (isOver()) crawler.stop()
          else await enqueue(await open(request.url, request.retryCount > 0))
        },
      },
      config,
    )
    await enqueue(links)
    await crawler.run()
  })
}

const requestFor = (url: string) => ({ url, uniqueKey: url })
