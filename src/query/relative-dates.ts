import { readNamedMonth } from '../language/values/dates.ts'
import type { Control } from '../schema/control.ts'
import type { Form } from '../schema/page-schema.ts'
import { linkIn } from './asked.ts'
import type { Setting, Settings } from './plan/plan.ts'
import { tracesOfLink } from './traces.ts'

const DATE = /(^|\D)20\d\d([-/]?)(0\d|1[0-2])\2[0-3]\d(?!\d)/
const TIMESTAMP = /^1\d{9}(\d{3})?$/
/** An id can look like a timestamp or a date without separators, so only its name tells. */
const TIME_NAME = /time|date|since|stamp|day/i
const YEAR = /(19|20)\d\d/
const DATE_AS_PATH = /\/(20\d\d)\/(0\d|1[0-2])\/([0-3]\d)(?=[/?#]|$)/

/** A date of three path segments becomes one, so that it differs as a whole from the other links'. */
const withWholeDate = (url: string): string => url.replace(DATE_AS_PATH, '/$1-$2-$3')

function isMoment(name: string, value: string): boolean {
  const date = DATE.exec(value)
  return Boolean(date?.[2]) || ((date !== null || TIMESTAMP.test(value)) && TIME_NAME.test(name))
}

/** Whether a choice sends a date that its text does not name, as "Today" and "Past 7 days" do. It is true for one day. */
function isRelative(control: Control, { text, value }: { text: string; value: string }): boolean {
  if (YEAR.test(text) || readNamedMonth(text)) return false
  const url = linkIn(control, { options: [{ text, value }] })
  if (!url) return isMoment(control.name ?? '', value)
  const options = control.options?.map((option) => ({ ...option, url: option.url && withWholeDate(option.url) }))
  return tracesOfLink({ ...control, options }, withWholeDate(url)).some(({ name, values }) =>
    values.some((sent) => isMoment(name ?? '', sent)),
  )
}

function setsRelativeDate(control: Control, setting: Setting | undefined): boolean {
  if (!setting) return false
  if ('options' in setting) return setting.options.some((option) => isRelative(control, option))
  const { label, value = '' } = control
  return 'checked' in setting && setting.checked && isRelative(control, { text: label ?? value, value })
}

export const relativeDatesIn = ({ controls }: Form, settings: Settings): Control[] =>
  controls.filter((control) => setsRelativeDate(control, settings[control.id]))
