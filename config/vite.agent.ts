import { mergeConfig } from 'vite'
import highlight from './vite.highlight.ts'

export default mergeConfig(highlight, {
  build: { lib: { entry: 'src/cli/search/agent-bundle.ts', fileName: () => 'agent.js' } },
})
