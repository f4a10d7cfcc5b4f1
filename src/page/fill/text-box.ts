import { words } from '../../language/words.ts'
import { closest } from '../capture/dom.ts'
import { shows } from './face.ts'
import { click, commit, isNativeBox, type, typeKeys } from './gestures.ts'
import { bestNamed, NAMING, naming } from './option-text.ts'
import { openPanels, type Panels } from './panels.ts'
import { optionsIn } from './pick-option.ts'
import { heldIf, type Live, type Setter, watchCarriers } from './setter.ts'
import { LINK, shownIn } from './shown.ts'
import { eventually, redrawn } from './waiting.ts'
import { faceReversal } from './widget-list.ts'

const SUGGESTS_MS = 250
const LOADING = '[aria-busy=true],[role=progressbar],[class*=loading i],[class*=spin i]'

const textIn = (element: HTMLElement): string => (isNativeBox(element) ? element.value : element.textContent)

/** A page may dress a value, as in "$1,000.00" for 1000. A decimal point counts, or 1.5 would be 15. */
const bare = (text: string): string =>
  words(text.replace(/[.,]00$/, '').replace(/(\d)[.,](?=\d{1,2}\b)/g, '$1p')).join('') || text.trim()

/** Types into a box, and takes the suggestion that names the text where the box offers or demands one. */
export function textSetter(live: Live, text: string, patienceMs: number): Setter {
  const shown = () => textIn(live().element)
  const [isCarried, wasThere] = [watchCarriers(live), bare(shown()) === bare(text)]
  let picked: string | undefined

  async function pickSuggestion(panels: Panels, isDemanded: boolean): Promise<void> {
    const offered = () => optionsIn(panels).filter(({ element }) => !closest(element, LINK))
    // "Java developer" is not Java, unless the box takes nothing but its suggestions.
    const find = () => bestNamed(offered(), [text], isDemanded ? NAMING.start : NAMING.dressed)
    const isLoading = () => shownIn([live().drawn, ...panels()], LOADING).length > 0
    await redrawn()
    await eventually(find, isDemanded ? patienceMs : SUGGESTS_MS)
    await eventually(() => find() ?? !isLoading(), patienceMs)
    const option = find()
    picked = option?.text
    if (option) click(option.element)
    await redrawn()
  }

  return {
    keepsFocus: !live().suggests,
    state() {
      const { carriers, suggests, type, preset } = live()
      const isTyped = bare(shown()) === bare(text)
      if (isTyped && (wasThere || !carriers.length || isCarried())) return 'held'
      // A searchable select shows its choice beside a box that stays empty.
      const isChoice = picked !== undefined || (suggests && !shown())
      if (isChoice && shows(live(), [picked ?? text], NAMING.dressed)) return 'held'
      if (isTyped || !shown() || shown() === preset || type === 'range') return 'unset'
      // The page may have completed or corrected it.
      return naming(shown(), [text]) ? 'unknown' : 'lost'
    },
    async set(isSecondTry) {
      const { element, suggests } = live()
      // A box that lost the text may be a mask, or the filter of a list that says nothing of itself.
      const panels = (suggests || isSecondTry) && (await openPanels(live()))
      if (isSecondTry && !suggests && isNativeBox(element)) await typeKeys(element, text)
      else type(element, text)
      if (panels) await pickSuggestion(panels, isSecondTry)
      if (!picked) commit(element)
      return undefined
    },
    reversal() {
      if (live().suggests) return faceReversal(live)
      const start = shown()
      return { state: () => heldIf(shown() === start), set: () => textSetter(live, start, 0).set(false) }
    },
  }
}
