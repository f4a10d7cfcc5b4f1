import type { ComponentProps } from 'preact'

interface SelectProps<Value>
  extends Pick<ComponentProps<'select'>, 'id' | 'class' | 'title' | 'disabled' | 'aria-label' | 'aria-describedby'> {
  options: readonly Value[]
  value: NoInfer<Value> | undefined
  textOf?(option: Value): string
  onSelect(option: Value): unknown
}

export function Select<Value extends string | number>({
  options,
  textOf = String,
  onSelect,
  ...rest
}: SelectProps<Value>) {
  return (
    <select {...rest} onChange={({ currentTarget }) => onSelect(options[currentTarget.selectedIndex] as Value)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {textOf(option)}
        </option>
      ))}
    </select>
  )
}
