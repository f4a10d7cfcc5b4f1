import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outline, searchForm } from '../support/summaries.ts'

const chromium = useBrowser()
const DRAWN = 'style="display:inline-block;width:70px;height:13px;background:gold"'
const STARS = ['5 stars', '4 stars', '3 stars']

async function facet(caption: string, names: string[], draw: (name: string, at: number) => string) {
  const options = names.map((name, at) => `<div>${draw(name, at)}</div>`).join('')
  const { forms } = await chromium.extract(searchForm(`<p>Keywords <input name=q></p><h4>${caption}</h4>${options}`))
  expect(outline(forms[0])).toEqual(['Keywords: q', `${caption}: r`])
  return forms[0].attributes[1].values
}

describe.each([
  ['a count of results', (at: number) => ` <span>(${185 - 37 * at})</span>`],
  ['nothing', () => ''],
])('an option that is drawn as a picture and %s', (_, after) => {
  test.each([
    ['an image’s title', '', '', `<img alt="" title="NAME" ${DRAWN}>`],
    ['an ARIA image', '', '', `<span role=img aria-label="NAME" ${DRAWN}></span>`],
    ['an element’s title', '', '', `<i title="NAME" ${DRAWN}></i>`],
    ['an SVG’s title', '', '', `<svg ${DRAWN}><title>NAME</title></svg>`],
    ['its label’s title', 'title="NAME"', '', `<i ${DRAWN}></i>`],
    ['its own ARIA name', '', 'aria-label="NAME"', `<i ${DRAWN}></i>`],
    ['its own title', '', 'title="NAME"', `<i ${DRAWN}></i>`],
  ])('is named by %s', async (_, onLabel, onInput, picture) => {
    const values = await facet('Rating', STARS, (name, at) =>
      `<label ${onLabel}><input type=checkbox name=r value=${at} ${onInput}>${picture}${after(at)}</label>`.replace(
        'NAME',
        name,
      ),
    )
    expect(values).toEqual(STARS)
  })
})

test('swatches that stand for hidden radios are named by their titles', async () => {
  const colours = ['红色', '蓝色', '绿色']
  const swatch = (name: string, at: number) =>
    `<input type=radio name=r id=r${at} value=${at} hidden><label for=r${at} title="${name}" ${DRAWN}></label>`
  expect(await facet('颜色', colours, swatch)).toEqual(colours)
})

test('an option in words is not named by an icon beside them', async () => {
  const names = ['Free delivery', 'In stock', 'On sale']
  const option = (name: string, at: number) =>
    `<label><input type=checkbox name=r value=${at}><i title="More about this" ${DRAWN}></i> ${name} (9)</label>`
  expect(await facet('Offers', names, option)).toEqual(names)
})

test('numbers in brackets name options that have no other name', async () => {
  const names = ['(1)', '(2)', '(3)']
  const option = (name: string, at: number) => `<label><input type=radio name=r value=${at}> ${name}</label>`
  expect(await facet('Section', names, option)).toEqual(names)
})
