import type { Browser } from 'webextension-polyfill'

interface ContentChrome extends Pick<Browser, 'runtime'> {
  dom: { openOrClosedShadowRoot(host: Element): ShadowRoot | null }
}

// The polyfill would add to the start-up of every click, for calls that Chrome has as they are.
declare const chrome: ContentChrome

export const { runtime } = chrome

/** Opens closed shadow roots too. Chrome's function throws on an SVG or MathML element. */
export function shadowRootOf(host: Element): ShadowRoot | null {
  return 'offsetParent' in host ? chrome.dom.openOrClosedShadowRoot(host) : null
}
