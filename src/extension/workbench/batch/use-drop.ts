import { useEffect, useState } from 'preact/hooks'

/** Takes files that are dropped anywhere in the window. Returns whether some are being held over it. */
export function useDrop(onDrop: (transfer: DataTransfer) => void): boolean {
  const [isOver, setIsOver] = useState(false)

  useEffect(() => {
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return
      // Or Chrome would open the file, scripts and all.
      event.preventDefault()
      setIsOver(event.type === 'dragover')
      if (event.type === 'drop') onDrop(event.dataTransfer)
    }
    const lifetime = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: lifetime.signal })
    return () => lifetime.abort()
  }, [])

  return isOver
}
