import { type Command, InvalidArgumentError } from 'commander'

export interface QueryOptions {
  form?: number
  domain?: string
  json?: string
}

function position(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Expected a position in the schema’s forms, counted from 0.')
}

/** The arguments of every command that puts values to a form. */
export const withQueryOptions = (command: Command) =>
  command
    .argument('<schema>', 'a page schema, a unified interface or an exported library; - for standard input')
    .argument('[values...]', 'LABEL=VALUE: options by their text, ranges as 5..20, dates as 2027-03-09, true or false')
    .option(
      '--form <position>',
      "which of the page's forms, from 0 (default: the first that knows the labels)",
      position,
    )
    .option('--domain <name>', "which of a library's sites to ask")
    .option('--json <object>', "the values as JSON, such as the arguments of an exported tool's call")
