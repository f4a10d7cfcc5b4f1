import type { Cue } from '../../language/cues/cue.ts'
import { nameWords } from '../../language/words.ts'
import type { FiredRule } from '../../schema/page-schema.ts'
import type { Group } from '../attributes/group.ts'
import { isTextBox } from '../control-types.ts'
import type { Scene, Text } from '../layout/scene.ts'

/** The five rules by which Zhu and Zuo locate a query interface, as evidence. */
export function locatingRules({ page, owner, fields, buttons }: Scene, texts: Text[], groups: Group[]): FiredRule[] {
  const action = owner?.hasAction ? owner.action.replace(/^\w+:\/\/[^/]*/, '') : ''
  const described = [
    page.phrase(nameWords(`${action} ${owner?.name ?? ''}`).join(' ')),
    ...texts.slice(0, 40).map(({ phrase }) => phrase),
    ...[...fields.slice(0, 40), ...buttons].flatMap(({ code, control }) => [
      code,
      page.phrase(control.caption || control.placeholder),
    ]),
  ]
  const speaksOf = (cue: Cue): boolean => described.some((phrase) => phrase.has(cue))
  const has = (type: string): boolean => fields.some(({ control }) => control.type === type)
  const tests: [FiredRule['rule'], boolean, boolean][] = [
    ['sign-in-words', false, speaksOf('signIn')],
    ['search-words', true, speaksOf('search')],
    ['textarea', false, has('textarea')],
    ['cgi', true, /cgi/i.test(action)],
    ['password', false, has('password')],
    ['no-text-box', false, !fields.some(({ control }) => isTextBox(control.type))],
    ['few-attributes', false, groups.length < 3],
  ]
  return tests.filter(([, , fired]) => fired).map(([rule, forSearch]) => ({ rule, forSearch }))
}
