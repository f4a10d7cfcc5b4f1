import { InputError } from './input-error.ts'

/** One JSON value of a file, with the words that tell a person where it stands. */
export interface JsonRecord {
  value: unknown
  place: string
}

/** Reads one JSON object, an array of them, JSON Lines, or several such files run together. */
export function* parseRecords(text: string): Generator<JsonRecord> {
  const nextValue = /\S/g
  let line = 1
  let counted = 0
  for (let found = nextValue.exec(text); found; found = nextValue.exec(text)) {
    line += lineBreaks(text.slice(counted, found.index))
    counted = found.index
    if (found[0] !== '{' && found[0] !== '[') {
      const start = JSON.stringify(text.slice(counted, counted + 20))
      throw new InputError(
        `line ${line}: expected JSON, but found ${start}. Schemas are written by --format jsonl or json.`,
      )
    }
    nextValue.lastIndex = endOfValue(text, counted)
    const value = parseJson(text.slice(counted, nextValue.lastIndex), line)
    if (!Array.isArray(value)) yield { value, place: `line ${line}` }
    else
      for (const [i, item] of value.entries())
        yield { value: item, place: `item ${i + 1} of the array on line ${line}` }
  }
}

const lineBreaks = (text: string) => text.match(/\r\n?|\n/g)?.length ?? 0

/** Where the brackets that open at `start` close again; the text's end if they never do. */
function endOfValue(text: string, start: number): number {
  let depth = 0
  let inString = false
  for (let i = start; i < text.length; i++) {
    const character = text[i]
    if (character === '"') inString = !inString
    else if (inString) i += Number(character === '\\')
    else if (character === '{' || character === '[') depth++
    else if ((character === '}' || character === ']') && --depth === 0) return i + 1
  }
  return text.length
}

function parseJson(text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const [cause, position] = (error as SyntaxError).message.replace(/\s+/g, ' ').split(/ (?:in JSON )?at position /)
    // The engine gives either a position or a quotation.
    const line = firstLine + lineBreaks(text.slice(0, Number.parseInt(position ?? '0', 10)).trimEnd())
    const place = position || !lineBreaks(text.trim()) ? `line ${line}` : `line ${line} or below`
    throw new InputError(`${place}: the JSON is damaged or cut short (${cause})`)
  }
}
