import { type Command, InvalidArgumentError, Option } from 'commander'

export interface LexiconOptions {
  hownet?: string
}

export interface ChoiceOptions extends LexiconOptions {
  domain?: string
  format: string
}

export const SCHEMAS_HELP = 'page schemas: JSON or JSON Lines files, folders of them, or - for standard input'

export function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text)
  throw new InvalidArgumentError('Expected a number from 0 to 1.')
}

function domainName(text: string): string {
  if (text.trim()) return text.trim()
  throw new InvalidArgumentError('Expected the name of a domain.')
}

export const withHowNet = (command: Command) =>
  command.option('--hownet <folder>', "compare Chinese words by HowNet's glossary.dat and WHOLE.DAT in this folder")

/** The first format is the default. */
export const withFormats = (command: Command, formats: string[]) =>
  command.addOption(new Option('-f, --format <format>', 'what to print').choices(formats).default(formats[0]))

/** The options of the commands that make one thing of many forms. */
export const withFormChoice = (command: Command, formats: string[]) =>
  withHowNet(withFormats(command, formats))
    .option(
      '-d, --domain <name>',
      'take every search form for this domain, shipped or your own (default: the forms of the commonest domain)',
      domainName,
    )
    .option('--corrections <file>', 'your corrections of matches: JSON records of {url, form, attribute, key}')
