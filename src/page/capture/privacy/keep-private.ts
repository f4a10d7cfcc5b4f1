import { isBox } from '../../../extract/control-types.ts'
import type { Snapshot, SnapshotControl } from '../../../extract/snapshot.ts'
import { fold } from '../../../language/words.ts'
import type { Capture } from '../captured.ts'
import { nameIn } from '../declared-labels.ts'
import { attributeOf } from '../dom.ts'
import type { Found } from '../find-controls.ts'
import { addedOptions } from '../read-options.ts'
import { linkCarriers } from '../widgets/carriers.ts'
import { CHIP } from '../widgets/chips.ts'
import { type Cleaned, cleanAddress, privateParts, savedPathOf } from './address.ts'
import { boxText, datePatternOf } from './box-text.ts'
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
  spellingsOf(tailOf(address), encoding).some((text) => echoes.find(text).length > 0)

/** What a widget keeps of earlier typing: its chips, and the options that it made of them. */
function keptByWidget({ type, element, drawn }: Found): string[] {
  if (type === CHIP) return [nameIn(element).replace(/^[^:：]{1,20}[:：]|[×✕✖⨯]$/g, '')]
  const replaced = type === 'select' && drawn !== undefined && drawn !== element
  return replaced ? addedOptions(element as HTMLSelectElement).map(({ text }) => text) : []
}

/** Notes each box's prompt, and returns all else that stands in the page's boxes. */
function readBoxes({ snapshot, controls }: Capture, found: Found[]) {
  const heading = { address: fold(decoded(tailOf(snapshot.url), snapshot.encoding)), title: fold(snapshot.title) }
  const readOf = new Map<Found, SnapshotControl | undefined>()
  controls.forEach((control, at) => {
    readOf.set(control, snapshot.controls[at])
  })
  const boxes = { typed: [] as string[], passwords: [] as string[], inMarkup: false }
  found.forEach((control) => {
    const text = boxText(control, heading)
    const secret = control.type === 'password'
    ;(secret ? boxes.passwords : boxes.typed).push(...(text?.typed ?? keptByWidget(control)))
    const read = text && readOf.get(control)
    if (read) read.prompt = text.prompt
    if (read && !secret) read.datePattern = datePatternOf(text.typed[0] ?? '')
    if (text?.inMarkup) boxes.inMarkup = true
  })
  return boxes
}

/** A carrier holds its widget's value in another spelling, such as the code of a typed city. */
function emptyCarriers({ controls }: Snapshot): void {
  for (const { carrier } of controls) {
    const input = carrier === undefined ? undefined : controls[carrier]
    if (input?.value) input.value = ''
  }
}

function cleanAddresses(snapshot: Snapshot, rules: Rules): void {
  const file = savedPathOf(snapshot.url)
  const cleaned = new Map<string, Cleaned>()
  function clean(address: string, own: boolean): Cleaned {
    const result = cleaned.get(own + address) ?? cleanAddress(address, rules, { own, file })
    cleaned.set(own + address, result)
    return result
  }
  snapshot.url = clean(snapshot.url, true).url
  for (const owner of snapshot.owners) {
    const { url, hadToken } = clean(owner.action, !owner.hasAction)
    Object.assign(owner, { action: url, actionHadToken: hadToken })
  }
  for (const { overrides } of snapshot.controls)
    if (overrides?.action) overrides.action = clean(overrides.action, false).url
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
  const boxNames = new Set(
    found.flatMap(({ type, element }) => (isBox(type) ? (attributeOf(element, 'name') ?? '') : [])),
  )
  const rules = { encoding, boxNames, echoes, answers: false }

  const inAddress = privateParts(snapshot.url, rules)
  const inBoxes = readBoxes(capture, found)
  const typedHere = inAddress.typed.concat(inBoxes.typed, dropShownValues(capture))
  const typed = typedHere.concat(inBoxes.passwords, typedElsewhere)
  for (const text of typed) echoes.addTyped(text)
  if (typed.length) shareSiteWords(snapshot, echoes)
  rules.answers = inBoxes.inMarkup || inAddress.typed.length > 0 || isInAddress(snapshot.url, rules)

  const secrets = [...inAddress.secrets, ...removeTokens(snapshot.controls, encoding)]
  for (const secret of secrets.filter(isWorthCutting)) echoes.addSecret(secret)
  linkCarriers(snapshot)
  emptyCarriers(snapshot)

  cleanAddresses(snapshot, rules)
  if (!echoes.none) cutEchoes(capture, rules, typed.length > 0)
  return typedHere
}
