const MOST_WORDS = 2000
const ESCAPE = 0x1b
const SPACE = 0x20

/** The encodings that pages are written in: the detector's name for each, and the browser's. */
const WEB_ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  gb18030: 'gbk',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  iso2022_jp_2: 'iso-2022-jp',
  cp949: 'euc-kr',
  cp874: 'windows-874',
  'koi8-r': 'koi8-r',
  'iso8859-2': 'iso-8859-2',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((last) => [`cp125${last}`, `windows-125${last}`])),
}

/** With fewer distinct bytes to go by, only these are told apart. */
const ENOUGH_HIGH_BYTES = 5
const COMMONEST = ['utf-8', 'cp1252']

const highBytes = (bytes: Iterable<number>) => [...new Set(bytes)].filter((byte) => byte >= 0x80).length

/** A sign or two such as © or “”, which lie below 0xC0, are found in pages of any language and would only mislead. */
function hasLetters(word: number[]): boolean {
  return word.some((byte) => byte >= 0xc0) || highBytes(word) > 2
}

/** The words that are not ASCII. Markup and scripts would drown them. */
function foreignWords(bytes: Uint8Array): Uint8Array {
  const words: number[][] = []
  // No encoding uses a byte below "0", or "<" or ">", inside a character.
  const isInWord = (byte = 0) => byte >= 0x30 && byte !== 0x3c && byte !== 0x3e
  for (let start = 0, end = 0; start < bytes.length && words.length < MOST_WORDS; start = ++end) {
    let isAscii = true
    for (; isInWord(bytes[end]); end++) isAscii &&= (bytes[end] ?? 0) < 0x80
    if (isAscii) continue
    const word = [...bytes.subarray(start, end)]
    if (hasLetters(word)) words.push([...word, SPACE])
  }
  return Uint8Array.from(words.flat())
}

/** The encoding of a page that declares none. */
export async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const words = foreignWords(bytes)
  if (words.length === 0 && !bytes.includes(ESCAPE)) return 'windows-1252'
  // Its models are a megabyte, and few pages need them.
  const { chardet } = await import('jschardet')
  const isScant = words.length > 0 && highBytes(words) < ENOUGH_HIGH_BYTES
  const options = { includeEncodings: isScant ? COMMONEST : Object.keys(WEB_ENCODINGS), compatNames: false }
  return WEB_ENCODINGS[chardet.detect(words.length ? words : bytes, options).encoding ?? ''] ?? 'windows-1252'
}
