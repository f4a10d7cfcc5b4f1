import type { Locator, Page } from 'playwright-core'
import { eventually } from './eventually.ts'
import { marksOn, useExtension } from './popup.ts'

/** The extension, with ways to turn the highlight on. */
export function useHighlight() {
  const extension = useExtension()

  async function press(views: { page: Page; popup: Page }) {
    await views.popup.getByRole('button', { name: 'Highlight' }).click()
    await eventually(() => marksOn(views.page)).not.toEqual([])
    return views
  }

  return {
    ...extension,
    highlight: async (html: string, headers = {}) => press(await extension.click(html, headers)),
    /** On a page that is open. The popup is closed again, as by a click in the page. */
    async highlightOn(page: Page) {
      const { popup } = await press({ page, popup: await extension.browser().clickToolbar(page) })
      await popup.close()
    },
  }
}

/** The numbers on the marks of a kind, each once. */
export const tagsOn = async (page: Page, kind = 'control') =>
  [...new Set((await marksOn(page)).flatMap((mark) => (mark.kind === kind && mark.tag) || []))].sort()

export const controlMark = async (page: Page, tag: string) =>
  (await marksOn(page)).find((mark) => mark.kind === 'control' && mark.tag === tag)

/** Waits until the mark with a number is centred on a control. */
export async function expectMarkOn(control: Locator, tag: string) {
  await eventually(async () => {
    const [mark, box] = await Promise.all([controlMark(control.page(), tag), control.boundingBox()])
    const gap = (start, size) => Math.abs(mark.box[start] + mark.box[size] / 2 - box[start] - box[size] / 2)
    return mark ? Math.max(gap('x', 'width'), gap('y', 'height')) : Infinity
  }).toBeLessThan(2)
}
