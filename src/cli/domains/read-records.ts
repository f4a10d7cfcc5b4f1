import type { GenericSchema, InferOutput } from 'valibot'
import { InputError } from '../../schema/input-error.ts'
import { parseRecords } from '../../schema/parse-records.ts'
import { parseValue } from '../../schema/parse-value.ts'
import { fileError, readText } from '../files.ts'

/** The records of a JSON or JSON Lines file, each checked against a format. */
export async function readRecords<Format extends GenericSchema>(
  path: string,
  format: Format,
): Promise<InferOutput<Format>[]> {
  const text = await readText(path)
  try {
    return [...parseRecords(text)].map(({ value, place }) => parseValue(format, value, place))
  } catch (error) {
    if (error instanceof RangeError) throw fileError(path, new Error('it is nested too deeply.'))
    throw error instanceof InputError ? fileError(path, error) : error
  }
}
