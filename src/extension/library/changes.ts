/** The ids of the sites that were written or deleted. Empty when only a setting changed. */
type Listener = (ids: string[]) => void

const CHANNEL = 'formlens-library'

/** Tells every window and worker, this one too. */
export function announceChange(ids: string[]): void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.postMessage(ids)
  channel.close()
}

/** Returns the function that stops listening. */
export function onChange(listener: Listener): () => void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.onmessage = ({ data }) => listener(data)
  return () => channel.close()
}
