import { checkForm } from '../../src/page/fill/check-form.ts'
import { fillForm } from '../../src/page/fill/fill-form.ts'
import { lookInside } from '../../src/page/look-inside/look-inside.ts'
import { readPage } from '../../src/page/read-page.ts'

const read = (opened?) => readPage(document, { opened })

globalThis.filler = {
  read: () => read().schema,
  lookInside: async () => (await lookInside(document, read, 20_000)).reading.schema,
  fill: async (job) => (await fillForm(read, job)).problems,
  check: (job) => checkForm(read(), job),
}
