const TOKEN_NAME =
  /token(?!i[sz])|csrf|xsrf|nonce|sess(ion)?[_-]?(id|key)|viewstate|eventvalidation|previouspage|authenticity|secret|passw|pwd|captcha|form_?(key|hash|build_id)|api_?key|access_?key|oauth|(^|[^a-z])(hmac|jwt|cfid|otp|crumb)($|[^a-z])/i
// These also name a parliament's session, an author or a kind of ticket, so the value must look the part.
const DOUBTFUL_NAME = /session$|signature|hash$|key$|(^|[^a-z])(sid|sig|auth|ticket|state|fp)$/i
const SITE_ID =
  /^(lang(uage)?|locale|hl|cx|country|currency|(store|shop|site|catalog(ue)?|categ?ory|market|brand|tenant)[_-]?(id|code|key)?)$/i
const EMAIL = /[^\s@]@[^\s@]+\.[a-z]{2}/i
const SESSION_IN_PATH = /;[^/=?#]*=[^/?#]*|\/\((?:[A-Z]\([^)]*\))+\)/g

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

/** Whether a name is that of something which all visitors share, such as a language or a store. */
export const isSiteId = (name: string): boolean => SITE_ID.test(name)

/** ;jsessionid=… is Java's session id, and /(S(…))/ is ASP.NET's. */
export const withoutSession = (path: string): string => path.replace(SESSION_IN_PATH, '')

export function hasTokenName(name: string, value: string): boolean {
  if (TOKEN_NAME.test(name)) return true
  return DOUBTFUL_NAME.test(name) && /^[\w=+/.-]{6,}$/.test(value) && /[a-z]\d|\d[a-z]|\d{8}|^\w{20}/i.test(value)
}

/** Whether a hidden field or a parameter identifies a session or a person, by its name or by its value. */
export function isToken(name: string, value: string): boolean {
  if (isSiteId(name) && value.length < 64) return false
  if (hasTokenName(name, value) || looksRandom(value) || looksRandom(name)) return true
  return value.length < 300 && EMAIL.test(value)
}
