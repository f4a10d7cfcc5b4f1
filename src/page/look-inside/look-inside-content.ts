// The popup injects this beside the content script, only when it is asked to look inside.
import { lookInside } from './look-inside.ts'

globalThis.formlensLookInside = lookInside
