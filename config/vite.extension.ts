import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { type CrxPlugin, crx } from '@crxjs/vite-plugin'
import preact from '@preact/preset-vite'
import { defineConfig, type Plugin } from 'vite'
import manifest from '../manifest.json' with { type: 'json' }
import project from '../package.json' with { type: 'json' }

const OUT_DIR = 'dist/extension'
const SHIPPED_PUBLIC_FOLDERS = ['icons', '_locales']

/** crxjs lists injected scripts as web-accessible, which would let any site detect the extension. */
const hideFromSites: CrxPlugin = {
  name: 'formlens:hide-from-sites',
  enforce: 'post',
  renderCrxManifest: ({ web_accessible_resources: _, ...rest }) => rest,
}

/** crxjs bundles each injected script twice, and the copy that is a module is never loaded. */
const dropUnusedScriptCopies: Plugin = {
  name: 'formlens:drop-unused-script-copies',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const loaded = new Set(
        chunks.filter(({ isEntry, facadeModuleId }) => isEntry && !facadeModuleId?.includes('/src/page/')),
      )
      for (const { imports, dynamicImports } of loaded) {
        for (const chunk of chunks) if ([...imports, ...dynamicImports].includes(chunk.fileName)) loaded.add(chunk)
      }
      for (const chunk of chunks) if (!loaded.has(chunk)) delete bundle[chunk.fileName]
    },
  },
}

/** Vite would copy all of public/, demo sites included. */
const copyPublicFolders: Plugin = {
  name: 'formlens:copy-public-folders',
  async writeBundle({ dir = OUT_DIR }) {
    for (const folder of SHIPPED_PUBLIC_FOLDERS)
      await cp(join('public', folder), join(dir, folder), { recursive: true })
  },
}

export default defineConfig({
  logLevel: 'warn',
  plugins: [
    preact({ prefreshEnabled: false, reactAliasesEnabled: false }),
    crx({ manifest: { ...manifest, version: project.version } }),
    hideFromSites,
    dropUnusedScriptCopies,
    copyPublicFolders,
  ],
  worker: { format: 'es' },
  build: {
    outDir: OUT_DIR,
    emptyOutDir: true,
    copyPublicDir: false,
    target: `chrome${manifest.minimum_chrome_version}`,
    modulePreload: { polyfill: false },
    // Loaded from disk, and the lexicon only on demand.
    chunkSizeWarningLimit: 4000,
  },
})
