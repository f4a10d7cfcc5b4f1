import { labelToName } from '@exodus/bytes/encoding.js'
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js'
import { InputError } from '../../schema/input-error.ts'

const FORM_PERCENT_SET = ' !"#$%&\'()+,/:;<=>?@[\\]^`{|}~'
const CHARACTER_REFERENCE = '%26%23'

/** Forms are never sent in UTF-16. */
export function outputEncoding(label: string): string {
  const name = labelToName(label)
  if (!name) throw new InputError(`The schema names an unknown encoding: ${label}`)
  return name.startsWith('UTF-16') || name === 'replacement' ? 'UTF-8' : name
}

/** As a browser writes a name or value into a query: what the encoding lacks becomes `&#NNN;`. */
export const formEncode = (text: string, encoding: string): string =>
  percentEncodeAfterEncoding(outputEncoding(encoding), text, FORM_PERCENT_SET, true)

/** The same bytes unescaped, one character a byte. */
export const toByteString = (text: string, encoding: string): string =>
  percentEncodeAfterEncoding(outputEncoding(encoding), text, '%').replace(/%(..)/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  )

export const canEncode = (text: string, encoding: string): boolean =>
  !formEncode(text.replaceAll('&', ''), encoding).includes(CHARACTER_REFERENCE)
