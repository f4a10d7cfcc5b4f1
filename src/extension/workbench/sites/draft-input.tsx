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
  return (
    <input
      {...rest}
      dir="auto"
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={async ({ currentTarget }) => (await onEnter(currentTarget.value.trim())) && setDraft(undefined)}
    />
  )
}
