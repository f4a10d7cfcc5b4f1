// Chrome stops this worker when it is idle, and wakes it only for listeners that were added at its top level.
import { listenForSearches } from '../search/background.ts'
import { relayEscape } from './relay-escape.ts'
import { listenForPicks } from './store-pick.ts'

relayEscape()
listenForPicks()
listenForSearches()
