import { shadowRootOf } from '../content-chrome.ts'
import { installAgent } from './agent.ts'

installAgent({ shadowRootOf })
