import { defineConfig } from 'vite'
import manifest from '../package.json' with { type: 'json' }

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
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
