import type { Snapshot } from '../../../extract/snapshot.ts'
import { fold } from '../../../language/words.ts'
import { isBox } from '../../../schema/control-types.ts'
import type { Capture } from '../captured.ts'
import type { Found } from '../find-controls.ts'
import { addedOptions } from '../read-options.ts'
import { linkCarriers } from '../widgets/carriers.ts'
import { CHIP, typedIn } from '../widgets/chips.ts'
import { type Cleaned, cleanAddress, privateParts, savedPathOf } from './address.ts'
import { boxText, datePatternOf } from './box-text.ts'
import { crossedTexts } from './crossed-texts.ts'
import { cutEchoes } from './cut-echoes.ts'
import { Echoes } from './echoes.ts'
import type { Rules } from './parameters.ts'
import { removeTokens } from './remove-tokens.ts'
import { dropShownValues } from './shown-values.ts'
import { shareSiteWords } from './site-words.ts'
import { decoded, spellingsOf } from './spellings.ts'

const ORIGIN_AND_SECTION = /^[^?#]*?\/\/[^/]*\/[^/?#]*/

/** The part of an address that may hold a query. A saved file's name is the user's own. */
const tailOf = (address: string): string =>
  address.replace(savedPathOf(address) === undefined ? ORIGIN_AND_SECTION : /^[^?#]*/, '')

const isInAddress = (address: string, { echoes, encoding }: Rules): boolean =>
  echoes.telling && spellingsOf(tailOf(address), encoding).some((text) => echoes.find(text).length > 0)

/** What a widget keeps of earlier typing: its chips, and the options that it made of them. */
function keptByWidget({ type, element, drawn }: Found): string[] | undefined {
  if (type === CHIP) return typedIn(element)
  const replaced = type === 'select' && drawn !== undefined && drawn !== element
  return replaced ? addedOptions(element as HTMLSelectElement).map(({ text }) => text) : undefined
}

/** Notes each box's prompt, and returns the boxes' names and all else that stands in them. */
function readBoxes({ url, encoding, title, controls }: Snapshot, found: Found[]) {
  const heading = { address: fold(decoded(tailOf(url), encoding)), title: fold(title) }
  const boxes = { typed: [] as string[], passwords: [] as string[], inMarkup: false, names: new Set<string>() }
  found.forEach((control) => {
    const { type, name, position } = control
    if (isBox(type)) boxes.names.add(name ?? '')
    const text = boxText(control, heading)
    const secret = type === 'password'
    const typed = text?.typed ?? keptByWidget(control)
    if (typed) for (const one of typed) (secret ? boxes.passwords : boxes.typed).push(one)
    if (!text) return
    boxes.inMarkup ||= text.inMarkup
    const read = position < 0 ? undefined : controls[position]
    if (read) read.prompt = text.prompt
    if (read && !secret) read.datePattern = datePatternOf(text.typed[0] ?? '')
  })
  return boxes
}

/** A carrier holds its widget's value in another spelling, such as the code of a typed city. */
function emptyCarriers({ controls }: Snapshot): void {
  controls.forEach(({ carrier }) => {
    const input = carrier === undefined ? undefined : controls[carrier]
    if (input?.value) input.value = ''
  })
}

function cleanAddresses(snapshot: Snapshot, rules: Rules): void {
  const file = savedPathOf(snapshot.url)
  const ofPages = new Map<string, Cleaned>()
  const ofActions = new Map<string, Cleaned>()
  function clean(address: string, own: boolean): Cleaned {
    const known = own ? ofPages : ofActions
    const cleaned = known.get(address) ?? cleanAddress(address, rules, { own, file })
    known.set(address, cleaned)
    return cleaned
  }
  snapshot.url = clean(snapshot.url, true).url
  snapshot.owners.forEach((owner) => {
    const { url, hadToken } = clean(owner.action, !owner.hasAction)
    owner.action = url
    owner.actionHadToken = hadToken
  })
  snapshot.controls.forEach(({ overrides }) => {
    if (overrides?.action) overrides.action = clean(overrides.action, false).url
  })
}

// A token's value may be a word, as in captcha=image.
const isWorthCutting = (secret: string): boolean =>
  secret.length >= 6 && /\d/.test(secret) && !/[/?]\w+[/?=.]/.test(secret)

/**
 * Applies the rules for what a schema may hold, before the snapshot leaves the capture.
 * `found` has every control of the page, since text typed into one form may be echoed in another.
 * Returns what was typed, without passwords.
 */
export function keepPrivate(capture: Capture, found: Found[], typedElsewhere: string[]): string[] {
  const { snapshot } = capture
  const { encoding } = snapshot
  const echoes = new Echoes()
  const inBoxes = readBoxes(snapshot, found)
  const rules = { encoding, boxNames: inBoxes.names, echoes, answers: false }
  const inAddress = privateParts(snapshot.url, rules)
  const typedHere = inAddress.typed.concat(inBoxes.typed, dropShownValues(capture), crossedTexts(snapshot))
  const typed = typedHere.concat(inBoxes.passwords, typedElsewhere)
  for (const text of new Set(typed)) echoes.addTyped(text)
  if (echoes.telling) shareSiteWords(snapshot, echoes)
  rules.answers = inBoxes.inMarkup || inAddress.typed.length > 0 || isInAddress(snapshot.url, rules)

  const secrets = inAddress.secrets.concat(removeTokens(snapshot.controls, encoding))
  for (const secret of secrets.filter(isWorthCutting)) echoes.addSecret(secret)
  linkCarriers(snapshot)
  emptyCarriers(snapshot)

  cleanAddresses(snapshot, rules)
  if (!echoes.none) cutEchoes(capture, rules, typed.length > 0)
  return typedHere
}
