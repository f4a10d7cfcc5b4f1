import { chmod } from 'node:fs/promises'
import { join } from 'node:path'
import { defineConfig, type Plugin } from 'vite'
import manifest from '../package.json' with { type: 'json' }

/** npm makes the command executable only when it first links it, and every build writes a new file. */
const makeExecutable: Plugin = {
  name: 'formlens:make-executable',
  writeBundle: ({ dir = '' }) => chmod(join(dir, 'formlens.js'), 0o755),
}

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [makeExecutable],
  // An installed package has only its dependencies, so everything else that the code imports is bundled.
  ssr: { external: Object.keys(manifest.dependencies), noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'bundled-licenses.md' },
    rolldownOptions: {
      input: { formlens: 'src/cli/formlens.ts', index: 'src/cli/index.ts' },
      // One flat folder, so that every chunk finds the page bundles at the same relative path.
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'formlens' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
})
