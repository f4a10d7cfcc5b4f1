import type { GenericSchema, InferOutput } from 'valibot'
import { parseRecords } from '../../schema/parse-records.ts'
import { parseValue } from '../../schema/parse-value.ts'
import { parseFile } from '../files.ts'

/** The records of a JSON or JSON Lines file, each checked against a format. */
export const readRecords = <Format extends GenericSchema>(
  path: string,
  format: Format,
): Promise<InferOutput<Format>[]> =>
  parseFile(path, (text) => [...parseRecords(text)].map(({ value, place }) => parseValue(format, value, place)))
