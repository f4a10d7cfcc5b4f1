import type { Topic } from '../../language/kind-words/topic.ts'
import type { FiredRule } from '../../schema/page-schema.ts'
import { isTextBox } from '../control-types.ts'
import type { Sample } from './sample.ts'
import type { Wording, Zone } from './wording.ts'

/** The paper describes a form by its action, its name, its visible texts and the names of its controls. */
const DESCRIBED: Zone[] = ['action', 'formCode', 'button', 'label', 'choice', 'text', 'fieldCode', 'buttonCode']

/** The five rules by which Zhu and Zuo locate a query interface, as evidence. */
export function locatingRules({ scene, groups, path }: Sample, wording: Wording): FiredRule[] {
  const speaksOf = (topic: Topic): boolean => DESCRIBED.some((zone) => wording[zone]?.includes(topic))
  const has = (wanted: (type: string) => boolean): boolean => scene.fields.some(({ control }) => wanted(control.type))
  const rules: FiredRule[] = []
  const fire = (rule: FiredRule['rule'], forSearch: boolean) => rules.push({ rule, forSearch })
  if (speaksOf('signIn') || speaksOf('signUp') || speaksOf('user') || speaksOf('password')) fire('sign-in-words', false)
  if (speaksOf('search') || speaksOf('keyword')) fire('search-words', true)
  if (has((type) => type === 'textarea')) fire('textarea', false)
  if (path.toLowerCase().includes('cgi')) fire('cgi', true)
  if (has((type) => type === 'password')) fire('password', false)
  if (!has(isTextBox)) fire('no-text-box', false)
  if (groups.length < 3) fire('few-attributes', false)
  return rules
}
