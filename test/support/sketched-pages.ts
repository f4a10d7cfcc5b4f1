import type { PageSchema } from '../../src/schema/page-schema.ts'
import { box, field, select, site } from './made-forms.ts'

/** "Label" is a box, "Label=a,b" a list, and "Label:date" a box of that type. Anything else is taken as it is. */
function fieldOf(sketch: string | object, position: number) {
  if (typeof sketch !== 'string') return sketch
  const [head, list] = sketch.split('=')
  const [label, type] = head.split(':')
  const values = list?.split(',')
  if (!values) return field(label, type ?? 'text', [box(`f${position}`)])
  return field(label, type ?? 'enum', [select(`f${position}`, values)], { values })
}

/** A page at https://NAME.test/ with one search form. */
export function sketchedPage(
  name: string,
  fields: (string | object)[],
  { title = '', domain = null } = {},
): PageSchema {
  const { url, schema } = site(fields.map(fieldOf), { url: `https://${name}.test/` })
  return { formatVersion: 1, url, title, forms: [{ ...schema, domain }], warnings: [] }
}

export const RECIPE_PAGES = [
  ['Recipe name', 'Main ingredient', 'Cuisine=Italian,Thai,French', 'Cooking time', 'Spiciness'],
  ['Keywords', 'Ingredients', 'Course=Starter,Dessert', 'Diet=Vegan,Vegetarian', 'Spiciness'],
  ['Dish', 'Cuisine=Chinese,Italian', 'Difficulty=Easy,Hard', 'Ready in'],
  ['菜名', '食材', '菜系=川菜,粤菜,意大利菜', '難度=简单,困难'],
  ['Search recipes', 'Meal type=Dinner,Dessert', 'Special diet=Vegan,Halal', 'Ingredients'],
].map((fields, position) => sketchedPage(`cook${position}`, fields))

const NOUNS = 'harbour lantern meadow copper violin saddle orchard ribbon anchor marble velvet canyon'.split(' ')
const AUTHORS = ['Author', 'Written by', '作者', "Author's name"]

/** Book sites with the usual fields in several spellings, and each some fields of its own. */
export const manyBookPages = (count: number) =>
  Array.from({ length: count }, (_, n) => {
    const noun = (shift: number) => NOUNS[Math.floor(n / NOUNS.length ** shift) % NOUNS.length]
    const subjects = Array.from({ length: 30 }, (_, at) => `${NOUNS[at % NOUNS.length]} studies ${(n + at) % 200}`)
    const usual = ['Keywords', n % 2 ? 'Title' : '书名', AUTHORS[n % 4], 'ISBN', 'Publisher', 'Price:money']
    const own = [`${noun(0)} ${noun(1)} ${noun(2)}`, `${noun(1)} finish=${noun(0)},${noun(2)},matt`]
    return sketchedPage(`books${n}`, [...usual, 'Format=Hardcover,Paperback,电子书', `Subject=${subjects}`, ...own])
  })
