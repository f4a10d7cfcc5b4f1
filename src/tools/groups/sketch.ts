import type { MemberDuty } from '../../schema/vocabulary.ts'
import type { Dice } from '../train/dice.ts'
import { type SketchLanguage, type SketchTopic, WORDS } from './words.ts'

/** An attribute of a made-up form: the captions that are right for it. Its controls share this object. */
export type Captions = string[]

export interface SketchedControl {
  kind: 'text' | 'number' | 'date' | 'list' | 'radio' | 'checkbox' | 'switch'
  of: Captions
  duty: MemberDuty
  name: string
  /** The placeholder, or the text of a radio or checkbox. */
  text: string
  options: string[]
  /** In characters. */
  size: number
}

/** What a layout places as one: a caption, and controls with the words between them. */
export interface SketchedField {
  caption: string
  content: (SketchedControl | string)[]
}

export type ConditionSketcher = (sketch: Sketch) => SketchedField[]

export const item = (caption: string, ...content: SketchedField['content']): SketchedField => ({ caption, content })

export const numbers = (from: number, count: number, step = 1): number[] =>
  Array.from({ length: count }, (_, at) => from + at * step)

const NAMES: Partial<Record<MemberDuty, string>> = { field: 'field', operator: 'match', direction: 'dir' }

/** Makes the words and controls of one form. */
export class Sketch {
  readonly dice: Dice
  readonly language: SketchLanguage
  /** Whether the programmer's names tell what a control is for, are only numbered, or are left out. */
  private readonly naming: 'telling' | 'numbered' | 'none'
  private count = 0

  constructor(dice: Dice, language: SketchLanguage) {
    this.dice = dice
    this.language = language
    this.naming = dice.pick(['telling', 'telling', 'numbered', 'none'] as const)
  }

  words(topic: SketchTopic): string[] {
    return this.dice.pick(WORDS[this.language][topic].split('|')).split(',')
  }

  word(topic: SketchTopic): string {
    return this.words(topic).join()
  }

  /** Joins words as the language does. */
  phrase(...words: string[]): string {
    return words.join(this.language === 'zh' ? '' : ' ')
  }

  /** A word for a name that nothing else in the form has. */
  stem(): string {
    const at = this.count++
    return `${'bcdfgklpqrsvz'.charAt(at % 13)}${'aeiou'.charAt(Math.floor(at / 13) % 5)}${this.dice.pick(['x', 'rk', 'lb'])}`
  }

  control(kind: SketchedControl['kind'], of: Captions, details: Partial<SketchedControl> = {}): SketchedControl {
    const named = this.naming === 'telling' || /radio|checkbox/.test(kind) ? details.name : undefined
    const fallback = this.naming === 'numbered' ? `f${this.count++}` : this.stem()
    const name = this.naming === 'none' && kind !== 'radio' ? '' : (named ?? fallback)
    return { kind, of, duty: 'value', text: '', options: [], size: 12 + this.dice.below(16), ...details, name }
  }

  list(of: Captions, options: (string | number)[], details: Partial<SketchedControl> = {}): SketchedControl {
    return this.control('list', of, { options: options.map(String), ...details })
  }

  /** A list, or else radios. */
  oneOf(of: Captions, options: string[], duty: MemberDuty, listShare = 0.7): SketchedControl[] {
    const name = this.stem()
    if (this.dice.chance(listShare))
      return [this.list(of, options, { duty, name: this.dice.chance(0.6) ? NAMES[duty] : undefined })]
    return options.map((text) => this.control('radio', of, { name, text, duty }))
  }
}
