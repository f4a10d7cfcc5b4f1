import { installAgent } from '../../page/run/agent.ts'

installAgent()
