const PERCENT = /%([0-9a-f]{2})|[\x20-\x7e]/gi
const ENCODED_RUN = /(?:%[89a-f][0-9a-f](?:%[0-7][0-9a-f]|[@-~])?)+/gi
const BASE64 = /^(?:[\w+/-]{4})+(?:[\w+/-]{2,3}=*)?$/

const fromHex = (hex: string): number => Number.parseInt(hex, 16)

function percentDecoded(text: string, encoding: string): string {
  const decoder = new TextDecoder(encoding)
  return text
    .replace(ENCODED_RUN, (run) =>
      decoder.decode(
        Uint8Array.from(run.matchAll(PERCENT), ([byte, hex]) => (hex ? fromHex(hex) : byte.charCodeAt(0))),
      ),
    )
    .replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(fromHex(hex)))
}

/** Undoes a form's encoding: as UTF-8 where that is what a page of this encoding could have sent. */
export function decoded(text: string, encoding: string): string {
  const spaced = text.replaceAll('+', ' ')
  if (!spaced.includes('%')) return spaced
  const unicode = percentDecoded(spaced, 'utf-8')
  // Some GBK bytes are UTF-8 too, for two-byte letters that a Chinese page would hardly send.
  const doubtful =
    unicode.includes('\ufffd') ||
    (encoding !== 'utf-8' && /[\u0080-\u07ff]/.test(unicode) && /^(gb|big5|euc|shift)/.test(encoding))
  return doubtful ? percentDecoded(spaced, encoding === 'utf-8' ? 'gbk' : encoding) : unicode
}

/** Each way of reading a value that a program wrote: percent-encoded once or more, escaped for a script, or base64. */
export function spellingsOf(value: string, encoding: string): string[] {
  const spellings = new Set([value])
  let text = value
  for (let times = 0; times < 3 && /[%\\]/.test(text); times++) {
    text = text.replace(/[%\\]u([0-9a-f]{4})/gi, (_, hex) => String.fromCharCode(fromHex(hex)))
    if (/%[89a-f]/i.test(text)) for (const other of ['utf-8', 'gbk']) spellings.add(percentDecoded(text, other))
    text = decoded(text, encoding)
    spellings.add(text)
  }
  if (text.length >= 6 && text.length < 2000 && /.[A-Z]/.test(text) && BASE64.test(text)) {
    const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/').replace(/=+$/, ''))
    spellings.add(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))))
  }
  return [...spellings]
}
