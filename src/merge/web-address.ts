/** The address if it is one of the web, and so safe to link to or load. */
export const webAddress = (address: string | null): string | null =>
  address && /^https?:\/\//i.test(address) && URL.canParse(address) ? address : null
