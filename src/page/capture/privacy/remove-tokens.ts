import type { SnapshotControl } from '../../../extract/snapshot.ts'
import type { Option } from '../../../schema/control.ts'
import { holdsToken, parametersOf } from './parameters.ts'
import { hasTokenName, looksRandom, withoutSession } from './tokens.ts'

/** An option's value may be a link that carries the session. */
function withoutTokens(link: string, encoding: string): string {
  const [path = '', query] = link.split(/\?(.*)/)
  if (query === undefined) return /;\w*sess/i.test(path) ? withoutSession(path) : path
  const kept = parametersOf(query, encoding).filter(({ name, value }) => !hasTokenName(name, value))
  return `${withoutSession(path)}?${kept.map(({ raw }) => raw).join('&')}`
}

/** Takes the values out of the controls that hold tokens, and returns them. */
export function removeTokens(controls: SnapshotControl[], encoding: string): string[] {
  const secrets: string[] = []
  controls.forEach((control) => {
    const { type, name, value = '', options } = control
    for (let at = 0; options && at < options.length; at++) {
      const option = options[at] as Option
      if (option.value.includes('=')) option.value = withoutTokens(option.value, encoding)
    }
    // A radio's value may look random and be the id of what it offers.
    const isSecret =
      type === 'hidden'
        ? holdsToken({ raw: '', name: name ?? '', value }, encoding)
        : looksRandom(value) && hasTokenName(name ?? '', value)
    if (!isSecret) return
    secrets.push(value)
    control.token = true
    control.value = undefined
    if (looksRandom(control.htmlId)) control.htmlId = ''
    // Some sites make the name the token.
    if (name && /^[0-9a-f]{16,}$/i.test(name)) control.name = null
  })
  return secrets
}
