import { expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { labelsIn, marksOn, useExtension } from '../support/popup.ts'

const { click } = useExtension()

const links = (name: string, ...texts: string[]) =>
  texts.map((text, at) => `<li><a href="?${name}=${at}">${text}</a>`).join('')

const PAGE = `<form><input type="search" name="q" aria-label="Search"> <button>Search</button></form>
  <p>Sort by: <b>Relevance</b> <a href="?sort=new">Newest</a> <a href="?sort=price">Price</a></p>
  <aside style="width:240px"><h3>Brand</h3><ul>${links('brand', 'All', 'Acme (4)', 'Borel (2)')}</ul>
  <h3>Price</h3><ul>${links('price', 'Under $10', '$10 - $50', 'Over $50')}</ul>
  <details><summary>Colour</summary><ul>${links('colour', 'Red', 'Blue')}</ul></details></aside>`

test('link filters are listed in the popup, and highlighted with their captions', async () => {
  const { page, popup } = await click(PAGE)
  await eventually(async () => (await labelsIn(popup)).sort()).toEqual([
    'Brand',
    'Colour',
    'Price',
    'Search',
    'Sort by',
  ])
  await popup.getByRole('button', { name: 'Highlight' }).click()
  // The box has no drawn label; each filter has a mark on its list and one on its caption.
  await eventually(async () => (await marksOn(page)).length).toBe(9)
  expect(new Set((await marksOn(page)).map(({ tag }) => tag)).size).toBe(5)
})
