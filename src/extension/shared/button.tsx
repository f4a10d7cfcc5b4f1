import type { LucideIcon } from 'lucide-preact'
import type { ComponentProps } from 'preact'

interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'icon'> {
  variant?: 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  /** Names a button that shows only its icon. */
  label?: string
  /** Ignores the second click of a double-click, which may land on the button that took the place of the first. */
  once?: boolean
}

export function Button({ variant, icon: Icon, label, once, onClick, children, ...rest }: ButtonProps) {
  const classes = ['button', variant, !children && 'icon-only'].filter(Boolean).join(' ')
  // Unlike a disabled button, one that is aria-disabled keeps the focus.
  const ignores = ({ detail }: MouseEvent) => rest['aria-disabled'] === true || (once && detail > 1)
  return (
    <button
      type="button"
      class={classes}
      aria-label={label}
      title={label}
      onClick={(event) => ignores(event) || onClick?.(event)}
      {...rest}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  )
}
