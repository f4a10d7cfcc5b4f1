import { words } from '../../language/words.ts'
import { optionKey } from '../../query/option-key.ts'
import type { Setting } from '../../query/plan/plan.ts'
import { pickDay } from './calendar.ts'
import { drawnListSetter } from './drawn-list.ts'
import { announceChange, click, commit, isNativeBox, pressKey, type } from './gestures.ts'
import type { FillProblem } from './job.ts'
import type { LiveControl } from './locate.ts'
import { eventually, pause } from './waiting.ts'
import { pickOption, pickSuggestion, shownBy, shows } from './widget-list.ts'

/** One setting's way into a control, and back out. A script may replace the control, so it is asked for each time. */
export interface Setter {
  holds(): boolean
  /** The focus passes straight from box to box, or a picker of two dates would discard the first. */
  keepsFocus?: boolean
  /** On the second try, plain means have failed once. */
  set(isSecondTry: boolean): Promise<Omit<FillProblem, 'label'> | undefined>
}

type Live = () => LiveControl

const MOST_SLIDER_STEPS = 2000
const WIDGET_MS = 1500

function toggleSetter(live: Live, checked: boolean): Setter {
  const isChecked = ({ element }: LiveControl) =>
    isNativeBox(element) ? element.checked : element.ariaChecked === 'true'
  return {
    holds: () => isChecked(live()) === checked,
    set: async () => void click(live().element),
  }
}

function sliderSetter(live: Live, amount: number): Setter {
  const gap = () => amount - Number(live().element.ariaValueNow)
  return {
    holds: () => gap() === 0,
    async set() {
      const direction = Math.sign(gap())
      for (
        let steps = 0, before = Number.NaN;
        Math.sign(gap()) === direction && gap() !== before && steps < MOST_SLIDER_STEPS;
        steps++
      ) {
        before = gap()
        pressKey(live().element, direction > 0 ? 'ArrowRight' : 'ArrowLeft')
        // Frameworks redraw in a microtask or a timer.
        await Promise.resolve()
        if (gap() === before) await pause(0)
      }
      return undefined
    },
  }
}

function textSetter(live: Live, { text, day }: { text: string; day?: string }, patienceMs: number): Setter {
  const shown = ({ element } = live()) => (isNativeBox(element) ? element.value : (element.textContent ?? ''))
  const carried = () =>
    live()
      .carriers.map(({ value }) => value)
      .join()
  // A page may dress a value, as in "$1,000.00" for 1000.
  const bare = (value: string) => words(value.replace(/[.,]00$/, '')).join('') || value.trim()
  const [carriedAtStart, wasThere] = [carried(), bare(shown()) === bare(text)]
  let picked: 'day' | 'suggestion' | undefined
  const isCarried = () => !live().carriers.length || carried() !== carriedAtStart
  return {
    keepsFocus: true,
    holds() {
      // The page writes a picked day in its own way.
      if (picked === 'day')
        return day !== undefined && new RegExp(`(?<!\\d)0?${Number(day.slice(-2))}(?!\\d)`).test(shown()) && isCarried()
      if (picked) return shownBy(live()).some((key) => key.includes(optionKey(text)))
      return bare(shown()) === bare(text) && (wasThere || isCarried())
    },
    async set(isSecondTry) {
      const { element } = live()
      if (day && (isSecondTry || element.matches('[readonly]')) && (await pickDay(live(), day))) picked = 'day'
      else if (!isSecondTry) type(element, text)
      else if (await pickSuggestion(live(), text, Math.min(patienceMs, 2 * WIDGET_MS))) picked = 'suggestion'
      if (!picked) commit(element)
      return undefined
    },
  }
}

interface Wanted {
  spellings: string[]
  value?: string
}

/** By text and value, else by text. A value alone may have passed to another option. */
function findOption(select: HTMLSelectElement, { spellings, value }: Wanted): HTMLOptionElement | undefined {
  const keys = new Set(spellings.map(optionKey))
  const named = [...select.options].filter((option) => !option.disabled && keys.has(optionKey(option.label)))
  return named.find((option) => option.value === value) ?? named[0]
}

function selectSetter(live: Live, wanted: Wanted[], patienceMs: number): Setter {
  const select = () => live().element as HTMLSelectElement
  const found = () => wanted.map((one) => findOption(select(), one))
  const holds = () => found().every((option) => option?.selected) && select().selectedOptions.length === wanted.length
  return {
    holds,
    async set() {
      const isReplaced = live().drawn !== select()
      // A widget may fetch its options only for what is typed into it.
      if (isReplaced && !(await eventually(() => found().every(Boolean), WIDGET_MS))) {
        for (const one of wanted) if (!findOption(select(), one)) await pickOption(live(), one.spellings, patienceMs)
      }
      const options = await eventually(() => found().every(Boolean) && found(), patienceMs)
      if (!options)
        return { code: 'option-gone', detail: wanted.find((one) => !findOption(select(), one))?.spellings[0] }
      for (const option of select().options) option.selected = options.includes(option)
      announceChange(select())
      // Some widgets do not watch the select that they replace, and would go on showing the old choice.
      for (const { spellings } of isReplaced ? wanted : []) {
        if (!(await eventually(() => shows(live(), spellings), 100))) await pickOption(live(), spellings, WIDGET_MS)
      }
      return undefined
    },
  }
}

function widgetSetter(live: Live, wanted: Wanted[], patienceMs: number): Setter {
  return {
    holds: () => wanted.every(({ spellings }) => shows(live(), spellings)),
    async set() {
      for (const { spellings } of wanted) {
        if (!(await pickOption(live(), spellings, patienceMs))) return { code: 'option-gone', detail: spellings[0] }
      }
      return undefined
    },
  }
}

function plainSetterFor(live: Live, setting: Setting, patienceMs: number): Setter {
  const { element } = live()
  if ('checked' in setting) return toggleSetter(live, setting.checked)
  if ('text' in setting) {
    const takesTyping = isNativeBox(element) || element.isContentEditable
    return takesTyping ? textSetter(live, setting, patienceMs) : sliderSetter(live, Number(setting.text))
  }
  const wanted: Wanted[] =
    'options' in setting
      ? setting.options.map(({ text, value }) => ({ spellings: [text], value }))
      : setting.awaited.map((spellings) => ({ spellings }))
  if (live().isDrawnList) return drawnListSetter(live, wanted)
  return (element.localName === 'select' ? selectSetter : widgetSetter)(live, wanted, patienceMs)
}

export function setterFor(live: Live, setting: Setting, patienceMs: number) {
  const setter = plainSetterFor(live, setting, patienceMs)
  function state(): 'held' | 'lost' | 'unset' | 'unknown' {
    if (setter.holds()) return 'held'
    const { element, isDrawnList } = live()
    if (isDrawnList || ('day' in setting && setting.day)) return 'unknown'
    return 'text' in setting && isNativeBox(element) && element.value ? 'lost' : 'unset'
  }
  return { ...setter, state }
}
