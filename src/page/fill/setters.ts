import { optionKey } from '../../query/option-key.ts'
import type { Setting } from '../../query/plan/plan.ts'
import { all, closest, isReadOnly, type Root } from '../capture/dom.ts'
import { dateSetter, periodSetter } from './date-box.ts'
import { drawnListSetter } from './drawn-list.ts'
import { shows } from './face.ts'
import { announceChange, click, isNativeBox } from './gestures.ts'
import { bestNamed, NAMING } from './option-text.ts'
import { heldIf, type Live, type Manner, type Setter } from './setter.ts'
import { sliderSetter } from './slider.ts'
import { textSetter } from './text-box.ts'
import { eventually, redrawn } from './waiting.ts'
import { pickOption, widgetSetter } from './widget-list.ts'

const WIDGET_MS = 1500

const isChecked = (element: Element): boolean =>
  isNativeBox(element) ? element.checked : element.ariaChecked === 'true'

/** The radio buttons of the same set. */
function rivalsOf(element: HTMLElement): Element[] {
  const { name, form, type } = element as HTMLInputElement
  if (type !== 'radio' && element.role !== 'radio') return []
  const set = name ? (element.getRootNode() as Root) : closest(element, '[role=radiogroup]')
  const radios = (set ? all(set, '[type=radio],[role=radio]') : []) as HTMLInputElement[]
  return radios.filter((radio) => radio.name === name && radio.form === form)
}

function toggleSetter(live: Live, checked: boolean): Setter {
  return {
    state: () => heldIf(isChecked(live().element) === checked),
    async set() {
      const { element } = live()
      // No click turns a radio button off.
      if (checked || !element.matches('input[type=radio]')) return void click(element)
      Object.assign(element, { checked })
      return void announceChange(element)
    },
    reversal() {
      const start = rivalsOf(live().element).find(isChecked) as HTMLElement | undefined
      return start ? toggleSetter(() => ({ ...live(), element: start }), true) : toggleSetter(live, !checked)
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
  // A prompt is often disabled, and is chosen only to take a choice back.
  const options = [...select.options].filter((option) => !option.disabled || value === '')
  const named = options.filter((option) => keys.has(optionKey(option.label)))
  const awaited = () => (value === undefined ? bestNamed(options, spellings, NAMING.dressed) : undefined)
  return named.find((option) => option.value === value) ?? named[0] ?? awaited()
}

function selectSetter(live: Live, wanted: Wanted[], manner: Manner): Setter {
  const select = () => live().element as HTMLSelectElement
  const found = () => wanted.map((one) => findOption(select(), one))
  return {
    state: () => heldIf(found().every((it) => it?.selected) && select().selectedOptions.length === wanted.length),
    async set() {
      const isReplaced = live().drawn !== select()
      const inWidget = { ...manner, patienceMs: Math.min(manner.patienceMs, 2 * WIDGET_MS) }
      // A widget may fetch its options only for what is typed into it.
      for (const one of isReplaced ? wanted : [])
        if (!findOption(select(), one)) await pickOption(live(), one.spellings, inWidget)
      const options = await eventually(() => found().every(Boolean) && found(), manner.patienceMs)
      if (!options)
        return { code: 'option-gone', detail: wanted.find((one) => !findOption(select(), one))?.spellings[0] }
      for (const option of select().options) option.selected = options.includes(option)
      announceChange(select())
      await redrawn()
      // Some widgets do not watch the select that they replace, and would go on showing the old choice.
      for (const { spellings, value } of isReplaced ? wanted : [])
        if (value !== '' && !shows(live(), spellings, NAMING.dressed)) await pickOption(live(), spellings, inWidget)
      return undefined
    },
    reversal() {
      const start = [...select().selectedOptions].map(({ label, value }) => ({ spellings: [label], value }))
      return selectSetter(live, start, manner)
    },
  }
}

function writtenSetter(live: Live, { text, day, lastDay }: Extract<Setting, { text: string }>, manner: Manner): Setter {
  const { element, type, suggests } = live()
  if (day && lastDay) return periodSetter(live, day, lastDay)
  if (day && !type.startsWith('date')) return dateSetter(live, { text, day })
  if (type === 'slider' || (type === 'spinbutton' && !isNativeBox(element))) return sliderSetter(live, text)
  const takesTyping = isNativeBox(element) ? !(isReadOnly(element) && suggests) : element.isContentEditable
  return takesTyping ? textSetter(live, text, manner.patienceMs) : widgetSetter(live, [[text]], manner)
}

export function setterFor(live: Live, setting: Setting, manner: Manner): Setter {
  if ('checked' in setting) return toggleSetter(live, setting.checked)
  if ('text' in setting) return writtenSetter(live, setting, manner)
  const wanted: Wanted[] =
    'options' in setting
      ? setting.options.map(({ text, value }) => ({ spellings: [text], value }))
      : setting.awaited.map((spellings) => ({ spellings }))
  if (live().element.localName === 'select') return selectSetter(live, wanted, manner)
  const spellings = wanted.map((one) => one.spellings)
  return live().isDrawnList ? drawnListSetter(live, spellings) : widgetSetter(live, spellings, manner)
}
