import type { ComponentType, FunctionComponent } from 'preact'
import { useEffect, useState } from 'preact/hooks'

/** A component whose code loads when it is first drawn, so that it costs the popup's first view nothing. Meanwhile `Fallback` stands in. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Fallback?: ComponentType<Props>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined
  return (props) => {
    const [, setReady] = useState(false)
    useEffect(() => {
      if (Loaded) return
      load().then((component) => {
        Loaded = component
        setReady(true)
      })
    }, [])
    const Shown = Loaded ?? Fallback
    return Shown ? <Shown {...props} /> : null
  }
}
