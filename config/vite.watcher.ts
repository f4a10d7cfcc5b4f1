import { mergeConfig } from 'vite'
import highlight from './vite.highlight.ts'

export default mergeConfig(highlight, {
  build: { lib: { entry: 'src/page/run/watcher.ts', fileName: () => 'watcher.js' } },
})
