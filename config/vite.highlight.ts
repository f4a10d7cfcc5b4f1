import { mergeConfig } from 'vite'
import page from './vite.page.ts'

export default mergeConfig(page, {
  build: {
    lib: { entry: 'src/cli/screenshot/highlight-bundle.ts', fileName: () => 'highlight.js' },
    // Events and styles have some of the names that the page bundle shortens.
    rolldownOptions: { output: { minify: true } },
  },
})
