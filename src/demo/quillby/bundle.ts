import { fileURLToPath } from 'node:url'

/** Bundles the React app in memory, so that the demo needs no build step of its own. */
export async function bundleApp(): Promise<string> {
  const { build } = await import('vite')
  const built = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(new URL('app.tsx', import.meta.url)), formats: ['iife'], name: 'app' },
    },
  })
  return [built].flat().flatMap((result) => ('output' in result ? result.output[0].code : []))[0] ?? ''
}
