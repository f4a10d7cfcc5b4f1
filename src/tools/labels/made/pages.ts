import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { FormsAnswer, LabelledPage } from '../../train/corpus.ts'
import { Dice } from '../../train/dice.ts'
import { filterRows, sidebar } from './facets.ts'
import { PageBuilder } from './page-builder.ts'
import { fields, header, sideMenu, toolbar } from './sections.ts'
import { LANGUAGES } from './words.ts'

const BOOTSTRAP = readFileSync(fileURLToPath(import.meta.resolve('bootstrap/dist/css/bootstrap.min.css')), 'utf8')

const ownStyle = (dice: Dice): string =>
  `body{font:${12 + dice.below(5)}px sans-serif}h4,h5,h6{margin:8px 0;font-size:${dice.pick(['1em', '1.15em', '1.4em'])}}` +
  `.form-control,.form-select{box-sizing:border-box;width:100%;height:${24 + dice.below(24)}px}` +
  `.form-text{font-size:${dice.pick(['.8em', '1em'])}}`

/** A page as today's shops, portals and admin screens have them, with its right answer. The same seed makes the same page. */
export function madePage(seed: number): LabelledPage<FormsAnswer> {
  const dice = new Dice(seed)
  const sheet = new PageBuilder(dice, dice.pick(LANGUAGES))
  const top = header(sheet)
  const main = dice.pick([
    () => fields(sheet),
    () =>
      `<div style="display:flex;gap:30px"><div style="width:130px">${sideMenu(sheet)}</div><div style="flex:1">${fields(sheet)}</div></div>`,
    () => `${fields(sheet)}<hr style="margin:40px 0">${toolbar(sheet)}`,
    () =>
      `<div style="display:flex;gap:40px"><aside style="width:250px">${sidebar(sheet)}</aside><div style="flex:1">${toolbar(sheet)}</div></div>`,
    () => filterRows(sheet) + toolbar(sheet),
  ])()
  const style = `${dice.oneIn(3) ? BOOTSTRAP : ownStyle(dice)}body{padding:0 30px}td{vertical-align:top;padding:8px 30px 8px 0}.tall>*{height:56px}`
  const html = `<!doctype html><meta charset=utf-8><style>${style}</style>${top}<main style="margin-top:${20 + dice.below(80)}px">${main}</main>`
  return { id: `page-${seed}`, html, answer: sheet.answerFor(html) }
}
