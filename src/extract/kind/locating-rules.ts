import { isTextBox } from '../../schema/control-types.ts'
import type { FiredRule } from '../../schema/page-schema.ts'
import type { Sample } from './sample.ts'
import type { Topic } from './topic.ts'
import type { TopicsByZone, Zone } from './wording.ts'

/** The paper describes a form by its action, its name, its visible texts and the names of its controls. */
const DESCRIBED: Zone[] = ['action', 'formCode', 'button', 'label', 'choice', 'text', 'fieldCode', 'buttonCode']

const SIGN_IN: Topic[] = ['signIn', 'signUp', 'user', 'password']
const SEARCH: Topic[] = ['search', 'keyword']

const speaksOf = (wording: TopicsByZone, topics: Topic[]): boolean =>
  wording.some(({ zone, topic }) => topics.includes(topic) && DESCRIBED.includes(zone))

/** The five rules by which Zhu and Zuo locate a query interface, as evidence. */
export function locatingRules({ scene, groups, path }: Sample, wording: TopicsByZone): FiredRule[] {
  const types = scene.fields.map(({ control }) => control.type)
  const rules: FiredRule[] = []
  const fire = (rule: FiredRule['rule'], forSearch: boolean) => rules.push({ rule, forSearch })
  if (speaksOf(wording, SIGN_IN)) fire('sign-in-words', false)
  if (speaksOf(wording, SEARCH)) fire('search-words', true)
  if (types.includes('textarea')) fire('textarea', false)
  if (path.toLowerCase().includes('cgi')) fire('cgi', true)
  if (types.includes('password')) fire('password', false)
  if (!types.some(isTextBox)) fire('no-text-box', false)
  if (groups.length < 3) fire('few-attributes', false)
  return rules
}
