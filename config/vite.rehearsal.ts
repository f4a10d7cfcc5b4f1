import { mergeConfig } from 'vite'
import highlight from './vite.highlight.ts'

export default mergeConfig(highlight, {
  build: { lib: { entry: 'src/cli/rehearsal/rehearsal-bundle.ts', fileName: () => 'rehearsal.js' } },
})
