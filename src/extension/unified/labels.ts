import type { UnifiedAttribute, UnifiedValue } from '../../schema/unified-interface.ts'
import { language } from '../shared/i18n.ts'

/** In the views' language, where the interface has it. */
export const labelOf = ({ label, labels }: UnifiedAttribute): string => labels?.[language] ?? label
export const groupOf = ({ group, groups }: UnifiedAttribute): string | undefined => groups?.[language] ?? group
export const textOf = ({ text, labels }: UnifiedValue): string => labels?.[language] ?? text
