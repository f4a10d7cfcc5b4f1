import type { Settings, SitePlan } from '../query/plan/plan.ts'
import { relativeDatesIn } from '../query/relative-dates.ts'
import type { Control } from '../schema/control.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import { RunError } from './failure.ts'

/** The plan with the dates that "Today" and its like stand for in the page as it is now. */
export function renewDates({ site, plan }: SitePlan, live: PageSchema): SitePlan {
  const liveControls = live.forms.flatMap(({ controls }) => controls)
  const settings: Settings = { ...plan.settings }

  function renewed(saved: Control): Control {
    const setting = settings[saved.id]
    const named = liveControls.filter(({ name, type }) => name === saved.name && type === saved.type)
    const labelled = named.filter(({ label }) => label === (saved.extractedLabel ?? saved.label))
    if (!setting || !('options' in setting)) return { ...saved, value: labelled[0]?.value ?? saved.value }
    for (const { options = [] } of [...labelled, ...(saved.name ? named : [])]) {
      const chosen = setting.options.flatMap(({ text }) => options.find((option) => option.text === text) ?? [])
      if (chosen.length < setting.options.length) continue
      settings[saved.id] = { options: chosen.map(({ text, value }) => ({ text, value })) }
      return { ...saved, options }
    }
    // A list is filled by its options' texts, also once its panel is open. A link would be followed to its old address.
    if (!saved.options?.some(({ url }) => url)) return saved
    throw new RunError({ code: 'option-gone', label: saved.label ?? undefined, detail: setting.options[0]?.text })
  }

  const dated = relativeDatesIn(site.schema, settings)
  const controls = site.schema.controls.map((control) => (dated.includes(control) ? renewed(control) : control))
  return { site: { ...site, schema: { ...site.schema, controls } }, plan: { ...plan, settings } }
}
