// Kept apart from the validators so that the page bundle can use these lists without valibot.

export const FORMAT_VERSION = 1

export const KINDS = ['search', 'login', 'registration', 'recovery', 'contact', 'subscribe', 'order', 'other'] as const
export const ROLES = ['condition', 'sort', 'paging', 'display'] as const
export const VALUE_TYPES = ['text', 'number', 'money', 'date', 'time', 'enum', 'boolean'] as const
export const OPERATORS = [
  'contains',
  'equals',
  'starts-with',
  'all-words',
  'any-word',
  'phrase',
  'between',
  'at-least',
  'at-most',
  'one-of',
] as const
export const METHODS = ['joint', 'rules', 'tb', 'eb'] as const

/** What a control does for its attribute. */
export const DUTIES = [
  'value',
  'min',
  'max',
  'operator',
  'field',
  'connector',
  'unit',
  'direction',
  'switch',
  'carrier',
] as const

/** The ways in which several controls make one attribute. */
export const TEMPLATES = ['set', 'range', 'date', 'name', 'pieces', 'helped', 'sort', 'row'] as const

/** The share of a value that one control holds, where several controls hold one value. */
export const PIECES = [
  'day',
  'month',
  'year',
  'month-year',
  'day-month',
  'time',
  'hour',
  'minute',
  'meridiem',
  'first-name',
  'last-name',
] as const

/** What a person can make of two attributes: one of these wholes, or the second serves the first with that duty. */
export const JOINS = ['range', 'set', 'date', 'name', 'operator', 'field', 'unit', 'direction', 'switch'] as const

export const LABEL_SOURCES = [
  'declared',
  'left',
  'right',
  'above',
  'below',
  'floating',
  'column-heading',
  'source-order',
  'prompt',
  'aria',
  'attribute',
] as const

export type Kind = (typeof KINDS)[number]
export type Role = (typeof ROLES)[number]
export type ValueType = (typeof VALUE_TYPES)[number]
export type Operator = (typeof OPERATORS)[number]
export type Method = (typeof METHODS)[number]
export type MemberDuty = (typeof DUTIES)[number]
export type GroupTemplate = (typeof TEMPLATES)[number]
export type Join = (typeof JOINS)[number]
export type ValuePiece = (typeof PIECES)[number]
export type LabelSource = (typeof LABEL_SOURCES)[number]
