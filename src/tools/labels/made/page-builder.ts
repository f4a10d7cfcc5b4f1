import type { FormsAnswer } from '../../train/corpus.ts'
import type { Dice } from '../../train/dice.ts'
import type { LabelTexts } from './words.ts'

/** What the parts of a made page share. It keeps the right answer while they draw their controls. */
export class PageBuilder {
  readonly dice: Dice
  readonly words: LabelTexts
  private readonly attributes: { label: string[]; controls: [id: string, own: string[]][] }[] = []
  private count = 0

  constructor(dice: Dice, words: LabelTexts) {
    this.dice = dice
    this.words = words
  }

  /** Records an attribute, and returns an id for each of its controls, whose own texts are given. */
  attribute(label: string[], owns: string[][] = [[]]): string[] {
    const controls = owns.map((own): [string, string[]] => [`c${this.count++}`, own])
    this.attributes.push({ label, controls })
    return controls.map(([id]) => id)
  }

  /** One of a kind of text, with its gaps filled. */
  say(texts: string[], label = ''): string {
    return this.dice
      .pick(texts)
      .replace('%', label)
      .replace('#', String(20 + this.dice.below(3000)))
  }

  /** Controls go by their position in the finished page. */
  answerFor(html: string): FormsAnswer {
    const ids = [...html.matchAll(/<(?:input|select) id=(\w+)/g)].map(([, id]) => id)
    const attributes = this.attributes
      .filter(({ controls }) => controls.every(([id]) => ids.includes(id)))
      .map(({ label, controls }) => ({
        label,
        controls: Object.fromEntries(controls.map(([id, own]) => [ids.indexOf(id), own])),
      }))
    return { forms: [{ attributes }] }
  }
}
