import { useState } from 'preact/hooks'

const remembered = new Map<string, unknown>()

/** State that outlives its view, so that a list is found as it was left. Without a key it is plain state. */
export function useRemembered<Value>(key: string | undefined, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState((remembered.get(key ?? '') as Value | undefined) ?? initial)
  function remember(next: Value) {
    if (key) remembered.set(key, next)
    setValue(next)
  }
  return [value, remember]
}
