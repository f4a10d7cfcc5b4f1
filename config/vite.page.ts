import { defineConfig, type Plugin } from 'vite'

/** In ASCII the bundle is a one-byte string to the browser, and reads the same in a page of any encoding. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
    for (const chunk of Object.values(bundle)) {
      if (chunk.type === 'chunk') chunk.code = chunk.code.replace(/[\u0080-\uffff]/g, escaped)
    }
  },
}

// In a fresh page, each function's first use of a global or of a method of Math costs a look-up in the runtime.
const GLOBALS = ['Map', 'Set', 'Number', 'getComputedStyle']
const MATH = ['min', 'max', 'imul', 'round']

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [asciiOnly],
  define: Object.fromEntries(MATH.map((name) => [`Math.${name}`, `Math_${name}`])),
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    target: 'chrome120',
    lib: { entry: 'src/page/bundle.ts', formats: ['iife'], name: 'formlens', fileName: () => 'page.js' },
    rolldownOptions: {
      output: {
        // Inside the function, so that code which a caller appends to the bundle keeps its own mode.
        strict: false,
        intro: `'use strict'; const { ${GLOBALS} } = globalThis, { ${MATH.map((name) => `${name}: Math_${name}`)} } = Math;`,
      },
    },
  },
})
