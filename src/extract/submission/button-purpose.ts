import { saysAct } from '../../language/cues/acts.ts'
import type { Phrase } from '../../language/cues/phrase.ts'
import { nameWords } from '../../language/words.ts'
import type { PageIndex } from '../page-index.ts'
import type { SnapshotControl, SnapshotOwner } from '../snapshot.ts'

/** `submit` is a word such as Go or Apply, which sends whatever the form is for. */
export type Purpose = 'search' | 'submit' | 'unknown' | 'reset' | 'act'

const codeOf = (name: string, page: PageIndex): Phrase => page.phrase(nameWords(name).join(' '))

/** What a programmer's names say: `save_search`, `fa-trash`, `/alert/create`. */
function purposeOfCode(code: Phrase): Purpose | undefined {
  if (code.has('act')) return 'act'
  return code.has('search') ? 'search' : undefined
}

/** What the last two steps of an address, or its `?action=`, say is done there. */
export function purposeOfAddress(address: string, page: PageIndex): Purpose | undefined {
  const [path = '', query = ''] = address.replace(/^\w+:\/\/[^/]*/, '').split('?')
  const steps = path.split('/').filter(Boolean).slice(-2).join(' ')
  return purposeOfCode(codeOf(`${steps} ${query.match(/(?:^|&)(?:action|op|do)=([^&]*)/)?.[1] ?? ''}`, page))
}

function purposeOfWords(phrase: Phrase): Purpose | undefined {
  if (saysAct(phrase)) return 'act'
  if (phrase.has('reset')) return 'reset'
  if (phrase.has('search') && !phrase.has('aside')) return 'search'
  if (phrase.has('signIn')) return 'act'
  if (!phrase.has('submit')) return undefined
  if (phrase.has('results')) return 'search'
  // "Show 12 cars" and "btn_go.gif", but not "Update profile".
  return /\d|\.\w{3}$/.test(phrase.text) || !phrase.without('submit', 'filler').length ? 'submit' : undefined
}

/** A button that sends the form elsewhere, or by POST in place of GET, must show that it still searches. */
function leadsAstray({ overrides }: SnapshotControl, owner: SnapshotOwner, said: Purpose | undefined, page: PageIndex) {
  const { action = owner.action, method = owner.method } = overrides ?? {}
  const moves = action !== owner.action
  const posts = method !== owner.method && method !== 'GET'
  if (!moves && !posts) return false
  const there = purposeOfAddress(action, page)
  return there === 'act' || (said !== 'search' && (posts || there !== 'search')) || (moves && posts && !there)
}

/** What pressing a button does. Its words outweigh its names and its icon, but any sign of harm outweighs a mere "Go". */
export function purposeOf(button: SnapshotControl, page: PageIndex): Purpose {
  const { type, caption, ariaLabel, title, icon, value, owner } = button
  if (type === 'reset') return 'reset'
  const [shown, named, tip] = [caption, ariaLabel, title].map((text) => purposeOfWords(page.phrase(text)))
  const said = named === 'act' ? named : (shown ?? named ?? (caption && tip === 'reset' ? undefined : tip))
  const form = owner < 0 ? undefined : page.snapshot.owners[owner]
  if (form && leadsAstray(button, form, said, page)) return 'act'
  if (said && said !== 'submit') return said
  const codes = [page.codeOf(button), codeOf(value === caption ? '' : (value ?? ''), page), codeOf(icon, page)]
  const signs = [named, tip, ...codes.map(purposeOfCode)]
  if (signs.includes('act') || codeOf(icon, page).has('actIcon')) return 'act'
  if (!said && codes.some((code) => code.has('reset'))) return 'reset'
  return signs.includes('search') ? 'search' : (said ?? 'unknown')
}
