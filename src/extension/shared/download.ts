// The browser reads the blob after the click returns.
const KEEP_BLOB_MS = 60_000

/** Saves a file without the `downloads` permission. */
export function download(fileName: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content], { type }))
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS)
}

export const prettyJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`
