import type { Site, UnifiedInterface } from '../../src/schema/unified-interface.ts'

// Schemas written by hand, for tests of what comes after extraction.

export const box = (name: string, more = {}) => ({ name, type: 'text', ...more })

/** "Any" is the prompt. Each option sends its own text. */
export const select = (name: string, texts: (string | number)[], more = {}) => ({
  name,
  type: 'select',
  options: texts.map(String).map((text, at) => ({
    text,
    value: text === 'Any' ? '' : text,
    prompt: text === 'Any',
    selected: at === 0 && !('multiple' in more),
  })),
  ...more,
})

export const toggles = (type: 'radio' | 'checkbox', name: string, texts: string[], checked?: string) =>
  texts.map((text) => ({ name, type, label: text, value: text, checked: text === checked }))

/** Each control may carry its member's `duty`, `piece` and `operators`. */
export const field = (label: string, type: string, controls: object[], more = {}) => ({
  label,
  type,
  controls,
  ...more,
})

export function site(
  fields,
  { language = 'en', encoding = 'utf-8', replay = 'url', url = 'https://shop.test/' } = {},
): Site {
  const controls = []
  const attributes = fields.map((own) => {
    const members = own.controls.map(({ duty = 'value', piece, operators, ...control }) => {
      const id = `c${controls.length}`
      controls.push({
        id,
        index: controls.length,
        selector: `#${id}`,
        label: own.label,
        block: 1,
        row: 1,
        column: 1,
        ...control,
      })
      return { control: id, duty, piece, operators }
    })
    const isRange = members.some(({ duty }) => duty === 'min')
    const plain = own.type === 'text' ? 'contains' : 'equals'
    return {
      concept: null,
      role: 'condition',
      operators: isRange ? ['between', 'at-least', 'at-most'] : [plain],
      position: { block: 1, row: 1, column: 1 },
      ...own,
      members,
      controls: members.map(({ control }) => control),
    }
  })
  const entries = controls.filter(({ name, disabled }) => name && !disabled).map(({ id }) => ({ control: id }))
  const submission = { replay, enctype: 'application/x-www-form-urlencoded', encoding, submitter: null, entries }
  const schema = {
    kind: 'search',
    confidence: 1,
    domain: null,
    name: null,
    action: `${url}find`,
    method: 'GET',
    controls,
    attributes,
    submission,
    expression: '',
    rules: [],
  }
  return { url, title: 'Shop', language, form: 0, schema } as Site
}

/** An interface over one site. `members` lists attribute positions, and `parts` pairs of a position and its share. */
export function unifiedOver(only: Site, attributes): UnifiedInterface {
  const at = (attribute: number) => ({ url: only.url, form: 0, site: 0, attribute })
  return {
    formatVersion: 1,
    domain: null,
    sites: [only],
    attributes: attributes.map(({ key, members = [], parts = [], ...more }) => ({
      ...{ key, label: key, concept: null, role: 'condition', type: 'text', operators: [], coverage: 1, ...more },
      members: members.map(at),
      parts: parts.map(([position, as, field]) => ({ ...at(position), as, field })),
    })),
  }
}
