import type { ComponentProps } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '../../shared/button.tsx'

interface FileButtonProps extends ComponentProps<typeof Button> {
  picks?: 'file' | 'files' | 'folder'
  onFiles(files: File[]): void
}

export function FileButton({ picks = 'file', onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null)

  function pick() {
    if (!input.current) return
    input.current.webkitdirectory = picks === 'folder'
    // So that choosing the same file again is a change too.
    input.current.value = ''
    input.current.click()
  }

  return (
    <>
      <Button {...button} onClick={pick} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={picks === 'files'}
        onChange={({ currentTarget: { files } }) => files?.length && onFiles([...files])}
      />
    </>
  )
}
