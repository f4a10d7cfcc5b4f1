const MOST_LISTED = 60

/** The valid answers, for an error message. */
export function listing(texts: string[]): string {
  const distinct = [...new Set(texts)]
  const shown = distinct.slice(0, MOST_LISTED).map((text) => JSON.stringify(text))
  const rest = distinct.length - shown.length
  return (shown.join(', ') || 'none') + (rest ? `, and ${rest} more` : '')
}
