// The last are the tag characters, which spell text that a model reads and a person does not see.
const INVISIBLE = /[\u007f-\u009f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g

const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`

/** JSON, and so JavaScript, with nothing that a terminal or an editor would act on, or that a reader would miss. */
export const inertJson = (value: unknown, indent = 0): string =>
  JSON.stringify(value, null, indent).replace(INVISIBLE, (sign) => sign.split('').map(escaped).join(''))
