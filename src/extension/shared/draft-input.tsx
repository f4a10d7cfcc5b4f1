import { useState } from 'preact/hooks'

interface DraftInputProps {
  class: string
  'aria-label': string
  placeholder?: string
  value: string
  /** Resolves to whether the text was taken. */
  onEnter(text: string): Promise<boolean>
}

/** Keeps what is typed until it is entered, so that another window's change does not wipe it. */
export function DraftInput({ value, onEnter, ...rest }: DraftInputProps) {
  const [draft, setDraft] = useState<string>()

  /** Esc would else close the popup. */
  function discard(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.isComposing || draft === undefined) return
    event.preventDefault()
    event.stopPropagation()
    setDraft(undefined)
  }

  return (
    <input
      {...rest}
      dir="auto"
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onKeyDown={discard}
      onChange={async ({ currentTarget }) =>
        draft !== undefined && (await onEnter(currentTarget.value.trim())) && setDraft(undefined)
      }
    />
  )
}
