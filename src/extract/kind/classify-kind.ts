import type { Form } from '../../schema/page-schema.ts'
import type { Group } from '../attributes/group.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { locatingRules } from './locating-rules.ts'

export type Verdict = Pick<Form, 'kind' | 'confidence' | 'rules'>

export function classifyKind(scene: Scene, texts: Text[], groups: Group[]): Verdict {
  const rules = locatingRules(scene, texts, groups)
  const fired = (name: string): boolean => rules.some(({ rule }) => rule === name)
  const posts = scene.owner?.method === 'POST' || scene.fields.some(({ control }) => control.type === 'email')
  const against = groups.length === 0 || fired('textarea') || (posts && !fired('search-words') && groups.length < 3)
  return { kind: fired('password') ? 'login' : against ? 'other' : 'search', confidence: 0.5, rules }
}
