import { defineConfig } from 'vite'

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    target: 'chrome120',
    lib: { entry: 'src/page/bundle.ts', formats: ['iife'], name: 'formlens', fileName: () => 'page.js' },
  },
})
