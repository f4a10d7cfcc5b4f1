import { isBox, isChoice } from '../../../extract/control-types.ts'
import type { Snapshot, SnapshotControl } from '../../../extract/snapshot.ts'
import { fold } from '../../../language/words.ts'
import type { Capture } from '../captured.ts'
import { attributeOf } from '../dom.ts'
import type { Found } from '../find-controls.ts'
import { type AddressRules, cleanAddress, decoded, privateParts } from './address.ts'
import { boxText, datePatternOf } from './box-text.ts'
import { Echoes } from './echoes.ts'
import { dropShownValues } from './shown-values.ts'
import { isToken, looksRandom } from './tokens.ts'

const SHORTEST_VOCABULARY = 5
const SESSION_IN_LINK = /;jsessionid=[^?#]*|[?&](phpsessid|sid|session_?id|token)=[^&#]{6,}/gi

/** Takes the values out of tokens, and returns them. */
function removeTokens(controls: SnapshotControl[]): string[] {
  const secrets: string[] = []
  for (const control of controls) {
    const { type, name, value = '' } = control
    if (type !== 'hidden' || !(isToken(name ?? '', value) || value.search(SESSION_IN_LINK) >= 0)) continue
    secrets.push(value)
    control.token = true
    control.value = undefined
    control.htmlId = ''
    // Some sites make the name the token.
    if (name && looksRandom(name) && /^[0-9a-f]+$/i.test(name)) control.name = null
  }
  return secrets
}

function cutFromControl(control: SnapshotControl, { echoes, encoding }: AddressRules): void {
  for (const key of ['caption', 'placeholder', 'declaredName', 'ariaLabel', 'title'] as const)
    control[key] = echoes.cutWhole(control[key])
  const { value, options, type } = control
  if (value) {
    const plain = decoded(value, encoding)
    const left = type === 'hidden' ? echoes.cutWords(plain) : echoes.cutWhole(plain)
    if (left !== plain && !(isChoice(type) && !control.checked && left === '')) control.value = ''
  }
  // A long list is the site's own vocabulary, and says nothing of what was typed, unless it is the chosen option.
  const vocabulary = (options?.length ?? 0) >= SHORTEST_VOCABULARY
  control.options = options?.filter(({ text, value, selected }) => {
    if (vocabulary && !selected) return true
    const echoing = echoes.cutWhole(text) !== text || echoes.cutWhole(value) !== value
    return (
      !echoing ||
      (vocabulary && echoes.cutWhole(text) === '' && options.at(0)?.text !== text && options.at(-1)?.text !== text)
    )
  })
}

function cutFromTexts({ texts, controls, nodes }: Snapshot, echoes: Echoes): void {
  const offers = new Set(
    controls.flatMap(({ type, checked, placed }) => (isChoice(type) && !checked && placed ? placed.order + 1 : [])),
  )
  for (const text of texts) {
    const left = echoes.cutWhole(text.text)
    // "Sony (12)" beside an unticked box is an offer of the site's, even if "sony" was typed.
    if (!(offers.has(text.order) && /^[\s\d(),.]*$/.test(left))) text.text = left
  }
  for (const node of nodes) node.name = echoes.cutWhole(node.name)
}

/**
 * Applies the rules for what a schema may hold, before the snapshot leaves the capture.
 * `found` has every control of the page, since text typed into one form may be echoed in another.
 */
export function keepPrivate(capture: Capture, found: Found[]): void {
  const { snapshot } = capture
  const { encoding } = snapshot
  const address = fold(decoded(snapshot.url.replace(/^[^?#]*?\/\/[^/]*\/[^/?#]*|^file:[^?#]*/, ''), encoding))
  const readOf = new Map(capture.controls.map((control, at) => [control, snapshot.controls[at]]))
  const boxNames = new Set(found.flatMap(({ type, element }) => (isBox(type) && attributeOf(element, 'name')) || []))
  const { typed, secrets } = privateParts(snapshot.url, encoding, boxNames)
  for (const control of found) {
    const text = boxText(control, address)
    if (!text) continue
    ;(control.type === 'password' ? secrets : typed).push(...text.typed)
    const read = readOf.get(control)
    if (read) Object.assign(read, { prompt: text.prompt, datePattern: datePatternOf(text.typed[0] ?? '') })
  }
  const rules = { encoding, boxNames, echoes: new Echoes(typed, [...secrets, ...removeTokens(snapshot.controls)]) }

  dropShownValues(capture)
  snapshot.url = cleanAddress(snapshot.url, rules).url
  const cleaned = new Map<string, ReturnType<typeof cleanAddress>>()
  for (const owner of snapshot.owners) {
    const { url, hadToken } = cleaned.get(owner.action) ?? cleanAddress(owner.action, rules)
    cleaned.set(owner.action, { url, hadToken })
    Object.assign(owner, { action: url, actionHadToken: hadToken })
  }
  for (const { overrides, options } of snapshot.controls) {
    if (overrides?.action) overrides.action = cleanAddress(overrides.action, rules).url
    for (const option of options ?? [])
      if (option.value.length > 12) option.value = option.value.replace(SESSION_IN_LINK, '')
  }
  if (rules.echoes.none) return
  snapshot.title = rules.echoes.cutWords(snapshot.title)
  snapshot.about = rules.echoes.cutWords(snapshot.about)
  for (const control of snapshot.controls) cutFromControl(control, rules)
  cutFromTexts(snapshot, rules.echoes)
}
