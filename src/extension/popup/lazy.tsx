import type { ComponentType, FunctionComponent } from 'preact'
import { useEffect, useState } from 'preact/hooks'

/** A component whose code loads when it is first drawn, so that it costs the popup's first view nothing. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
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
    return Loaded ? <Loaded {...props} /> : null
  }
}
