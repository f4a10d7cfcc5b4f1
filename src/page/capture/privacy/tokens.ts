const TOKEN_NAME =
  /token|csrf|xsrf|nonce|sess(ion)?_?(id|key)|^_*session$|viewstate|eventvalidation|previouspage|authenticity|signature|secret|passw|pwd|captcha|form_?(key|hash|build_id)|api_?key|access_?key|oauth|(^|[^a-z])(sid|sig|hmac|auth|jwt|cfid|ticket|otp|crumb)($|[^a-z])/i
const EMAIL = /[^\s@]+@[^\s@]+\.[a-z]{2,}/i

/** Whether a text holds a long stretch that no person would write: a hash, a UUID, base64. */
export function looksRandom(text: string): boolean {
  if (text.length < 16) return false
  if (/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{20}/i.test(text)) return true
  for (const stretch of text.slice(0, 400).match(/[A-Za-z0-9+/_-]{16,}/g) ?? []) {
    if (/(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{16}/i.test(stretch)) return true
    // Words and names change between letters, digits and capitals seldom; random text does at every other step.
    const changes = stretch.match(/[a-z](?=[A-Z0-9])|[A-Z](?=[0-9])|[0-9](?=[A-Za-z])|[A-Z]{2}(?=[a-z])/g)?.length ?? 0
    if (changes >= 5 && changes * 4 >= stretch.length && !/^([A-Z]?[a-z]{2,}\d*[_/-]?)+$/.test(stretch.slice(0, 24)))
      return true
  }
  return false
}

/** Whether a hidden field or a parameter identifies a session or a person, by its name or by its value. */
export function isToken(name: string, value: string): boolean {
  // A short "sid" is a section or a store, not a session.
  if (TOKEN_NAME.test(name)) return !/^sid$/i.test(name) || value.length >= 6
  return looksRandom(value) || looksRandom(name) || (value.length < 300 && EMAIL.test(value))
}
