import { mergeConfig } from 'vite'
import highlight from './vite.highlight.ts'

export default mergeConfig(highlight, {
  build: { lib: { entry: 'src/cli/look-inside/look-inside-bundle.ts', fileName: () => 'look-inside.js' } },
})
