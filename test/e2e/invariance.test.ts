import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { outline } from '../support/summaries.ts'

const chromium = useBrowser()
const CASES = [
  'catalogue-rows',
  'column-headings',
  'floating-labels',
  'formless',
  'gbk-range',
  'page-wide-form',
  'relations',
  'replaced-widgets',
  'request-rules',
]

const meaningOf = ({ forms }) =>
  forms.map((form) => ({
    kind: form.kind,
    domain: form.domain,
    outline: outline(form),
    attributes: form.attributes.map(({ controls, members, ...rest }) => rest),
    labels: form.controls.map(({ label }) => label),
  }))

function change({ wraps, suffix, x, y }) {
  const wrappable = [...document.body.querySelectorAll('*:not(tbody,tr,td,th,option,legend,script,style,table > form)')]
  for (const [pick, depth] of wraps) {
    const element = wrappable[pick % wrappable.length]
    // Moving a control would cut the tie that the parser gave it to a mis-nested form.
    const controls = [element, ...element.querySelectorAll('*')]
    if (controls.some((control) => control.form && !control.closest('form'))) continue
    for (let level = 0; level < depth; level++) {
      const wrapper = document.createElement('x-wrapper')
      wrapper.style.display =
        getComputedStyle(element).display === 'block' && getComputedStyle(element).position === 'static'
          ? 'block'
          : 'contents'
      element.replaceWith(wrapper)
      wrapper.append(element)
    }
  }
  for (const element of document.querySelectorAll('[class]'))
    element.className = element.className.replace(/\S+/g, `$&${suffix}`)
  for (const style of document.querySelectorAll('style'))
    style.textContent = style.textContent.replace(/\.[a-z][\w-]*/g, `$&${suffix}`)
  document.body.style.cssText = `position:relative;left:${x}px;top:${y}px`
  scrollTo(x / 2, y / 2)
}

const changes = fc.record({
  wraps: fc.array(fc.tuple(fc.nat(999), fc.integer({ min: 1, max: 4 })), { minLength: 3, maxLength: 20 }),
  suffix: fc.stringMatching(/^[a-z]{2,6}$/),
  x: fc.nat(900),
  y: fc.nat(5000),
})

test.each(CASES)('wrapping, renaming classes and shifting leave %s unchanged', async (name) => {
  const page = await chromium.open(readFileSync(`test/fixtures/cases/${name}.html`))
  const original = meaningOf(await extractFrom(page))
  expect(original.length).toBeGreaterThan(0)
  const property = fc.asyncProperty(changes, async (changed) => {
    await page.reload()
    await page.evaluate(change, changed)
    expect(meaningOf(await extractFrom(page))).toEqual(original)
  })
  await fc.assert(property, { seed: 7, numRuns: 6, endOnFailure: true })
})
