import { isSubmitter } from '../../schema/control-types.ts'
import type { Field, Scene } from '../layout/scene.ts'
import type { PageIndex } from '../page-index.ts'

function fitnessOf({ control, code }: Field, page: PageIndex): number {
  const caption = page.phrase(control.caption || control.ariaLabel || control.title)
  if (control.type === 'reset' || caption.has('reset')) return 0
  const sends = isSubmitter(control.type) && control.owner >= 0
  const speaks =
    caption.has('search') && !caption.has('aside') ? 8 : caption.has('submit') ? 4 : code.has('search') ? 2 : 0
  return speaks + (sends ? 6 : control.type === 'submit' || control.caption ? 1 : 0)
}

/** The button that a person would press to search. */
export function searchButton({ buttons, page }: Scene): Field | undefined {
  let best: Field | undefined
  let most = 0
  buttons.forEach((button) => {
    const fitness = fitnessOf(button, page)
    if (fitness <= most) return
    best = button
    most = fitness
  })
  return best
}
