import type { LaunchOptions } from 'playwright-core'
import { findBrowser } from './find-browser.ts'

/** What the browser may reach: anything, this machine alone, or nothing at all. */
export type Network = 'open' | 'loopback' | 'none'

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']

// The resolver's rules hold for addresses as well as names. WebRTC's UDP alone does not ask the resolver.
const CLOSED = ['--no-proxy-server', '--webrtc-ip-handling-policy=disable_non_proxied_udp']
const FENCES: Record<Network, string[]> = {
  open: [],
  loopback: [...CLOSED, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  none: [...CLOSED, '--host-resolver-rules=MAP * ~NOTFOUND'],
}

// Chrome heeds only the last --disable-features, so this repeats those of Playwright's that a reading depends on.
const UNWANTED_FEATURES = [
  [
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'AvoidCorsURLLoaderRestartOnRedirect',
    'PaintHolding',
  ],
  // Calls to Google.
  [
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'PreconnectToSearch',
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
    'Translate',
    'AutofillServerCommunication',
  ],
  // A process or a frame made anew for each page, and an address bar for each window: two fifths of a batch's work.
  [
    'SpareRendererForSitePerProcess',
    'RenderDocument',
    'PreloadTopChromeWebUI',
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'WebUIReloadButton',
  ],
]

/** Further arguments for a browser that nobody looks at. */
export const UNATTENDED = [`--disable-features=${UNWANTED_FEATURES.flat().join(',')}`]

/** Options for Playwright's `launch` and `launchPersistentContext`. */
export function launchOptions(network: Network, args: string[] = []): LaunchOptions {
  // Playwright turns the sandbox off unless asked. We open strangers' pages, so it is on wherever Chrome allows it.
  const chromiumSandbox = process.getuid?.() !== 0 && !process.env.FORMLENS_NO_SANDBOX
  return { executablePath: findBrowser(), chromiumSandbox, args: [...QUIET, ...FENCES[network], ...args] }
}
