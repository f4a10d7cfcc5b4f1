import { mergeConfig } from 'vite'
import page from './vite.page.ts'

export default mergeConfig(page, {
  build: {
    lib: { entry: 'src/page/results/bundle.ts', name: 'formlensResults', fileName: () => 'results.js' },
    rolldownOptions: { output: { minify: true } },
  },
})
