/** The origin that saved pages are shown under: file: pages cannot read their own frames. No such host can exist. */
export const ROUTED_ORIGIN = 'https://saved-page.invalid'

export interface ServedResource {
  body: Buffer
  contentType?: string
  headers?: Record<string, string>
}

/** A page on disk, with all that it may load. */
export interface SavedPage {
  /** Where the browser shows it. */
  shownAt: string
  /** The address that its links are relative to. */
  address: string
  document: ServedResource
  /** About what it asked for while it was shown. */
  warnings?: Set<string>
  /** `type` is Playwright's name for what the request is for. */
  resource(url: URL, type: string): Promise<ServedResource | undefined>
}

export const routed = (url: URL) => ROUTED_ORIGIN + url.pathname + url.search

/** A page's scripts can copy the routed address into actions, values and texts. They would have seen a file: URL. */
export function withoutRoutedOrigin<Data>(data: Data): Data {
  const json = JSON.stringify(data)
    .replaceAll(ROUTED_ORIGIN, 'file://')
    .replaceAll(encodeURIComponent(ROUTED_ORIGIN), encodeURIComponent('file://'))
    .replaceAll(new URL(ROUTED_ORIGIN).host, '')
  return JSON.parse(json)
}
