import type { LucideIcon } from 'lucide-preact'
import type { ComponentProps } from 'preact'

interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'icon'> {
  variant?: 'primary' | 'quiet' | 'danger'
  icon?: LucideIcon
  /** Names a button that shows only its icon. */
  label?: string
}

export function Button({ variant, icon: Icon, label, children, ...rest }: ButtonProps) {
  const classes = ['button', variant, !children && 'icon-only'].filter(Boolean).join(' ')
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  )
}
