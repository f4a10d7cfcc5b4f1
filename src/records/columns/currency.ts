import { SHARED_SIGNS } from '../../language/values/currencies.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import { hasHan } from '../../language/words.ts'
import { remembered } from '../hints.ts'
import type { Outline } from '../outline.ts'

/** The language tags under which a shared sign has its usual meaning. Under others that do not settle it, it is not known. */
const AT_HOME: Record<string, RegExp> = { USD: /^(en)?(-|$)|-us\b/, CNY: /^zh|-cn\b/, SEK: /^sv|-se\b/ }
/** Under this tag, no shared sign has its usual meaning. */
const ABROAD = 'no-tw-jp'
/** Chinese pages borrow a の or a dot, but not a run of kana. */
const KANA = /[\u3041-\u30fa]{3}/
/** The tags for no language, which some templates have. */
const NO_LANGUAGE = /^(zxx|und)$/

/** Returns the function that gives the ISO code for a price's sign, or null where the page does not settle it. */
export function currencyReader({ snapshot, text }: Outline): (sign: string) => string | null {
  const declared = currencyOf(snapshot.currency)
  const start = text.slice(0, 2000)
  // Templates leave "en" on pages in any language, and a shop in Canada often says no more than that.
  const spoken = snapshot.language.toLowerCase().replace(NO_LANGUAGE, '')
  const written = KANA.test(start) ? 'ja' : hasHan(start) ? 'zh' : ''
  const country = /^https?:\/\/[^/]*\.((?!co)[a-z]{2})(:\d+)?\//.exec(snapshot.url)?.[1] ?? ''
  return remembered((sign: string) => {
    const language = `${sign.includes('$') || /^(zh|ja)/.test(spoken) ? spoken : written || spoken}-${country}`
    const [usual, code] = [currencyOf(sign), currencyOf(sign, language)]
    if (!usual) return declared
    if (usual === currencyOf(sign, ABROAD)) return code
    const meanings = Object.values(SHARED_SIGNS).filter((codes) => codes.startsWith(usual))
    if (declared && meanings.some((codes) => codes.includes(declared))) return declared
    return code !== usual || AT_HOME[usual]?.test(language) ? code : null
  })
}
