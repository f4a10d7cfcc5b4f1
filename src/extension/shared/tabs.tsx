import type { LucideIcon } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'

interface TabsProps<Id extends string> {
  label: string
  tabs: readonly { id: Id; label: string; icon?: LucideIcon }[]
  selected: Id
  onSelect: NoInfer<(id: Id) => void>
  /** The selected tab's content. */
  children: ComponentChildren
}

/** A tab list and its panel. The arrow keys, Home and End move between the tabs. */
export function Tabs<Id extends string>({ label, tabs, selected, onSelect, children }: TabsProps<Id>) {
  const prefix = useId()
  const panel = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => void panel.current?.scrollTo(0, 0), [selected])

  function moveByKey({ key }: KeyboardEvent) {
    const at = tabs.findIndex((tab) => tab.id === selected)
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key]
    const tab = to === undefined ? undefined : tabs.at(to)
    if (!tab) return
    onSelect(tab.id)
    document.getElementById(`${prefix}-${tab.id}`)?.focus()
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {tabs.map(({ id, label, icon: Icon }) => (
          <button
            key={id}
            type="button"
            role="tab"
            id={`${prefix}-${id}`}
            aria-selected={id === selected}
            aria-controls={`${prefix}-panel`}
            tabIndex={id === selected ? 0 : -1}
            onClick={() => onSelect(id)}
          >
            {Icon && <Icon size={15} aria-hidden />}
            {label}
          </button>
        ))}
      </div>
      <div
        ref={panel}
        class="tab-panel"
        role="tabpanel"
        id={`${prefix}-panel`}
        aria-labelledby={`${prefix}-${selected}`}
      >
        {children}
      </div>
    </>
  )
}
