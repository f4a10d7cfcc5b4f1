import type { PageSchema } from '../../schema/page-schema.ts'
import { formsOfSearch, searchesOf } from '../../schema/searches.ts'

// Each carries white text at a contrast of 4.5 or more, and neighbours differ in hue.
const COLOURS = ['#2f5bd9', '#c2410c', '#0f7b55', '#a82fb5', '#8a6500', '#0b748f', '#c81e4f', '#5b45c9']

export const colourOf = (number: number): string => COLOURS[(number - 1) % COLOURS.length] ?? 'gray'

export interface NumberedForm {
  /** Its place in the schema's forms. */
  position: number
  firstNumber: number
  /** It is numbered and shown with the form before it, whose results it narrows. */
  follows?: boolean
}

/** The search forms, the main one first. Their attributes are numbered right through, so that a number is unique in the page. */
export function numberSearchForms({ forms }: Pick<PageSchema, 'forms'>): NumberedForm[] {
  let next = 1
  return searchesOf(forms).flatMap((search) =>
    formsOfSearch(forms, search.position).map((position) => {
      const firstNumber = next
      next += forms[position]?.attributes.length ?? 0
      return { position, firstNumber, ...(position !== search.position && { follows: true }) }
    }),
  )
}
