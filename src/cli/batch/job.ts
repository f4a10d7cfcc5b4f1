import type { Form } from '../../schema/page-schema.ts'
import type { Tab } from '../browser/tab.ts'
import type { Writer } from '../output/page-writer.ts'
import type { Finds, ReadPage } from '../output/progress.ts'
import type { SavedPage } from '../saved/saved-page.ts'

/** What a batch reads of each page, and how it tells of that. */
export interface Job<Page extends ReadPage> {
  /** `load` opens `input` in the tab. */
  read(tab: Tab, load: () => Promise<void>, input: URL, saved?: SavedPage): Promise<Page>
  failed(address: string, error: Error): Page
  /** Those to rehearse. */
  formsOf(page: Page): Form[]
  finds: Finds<Page>
  writer: Writer<Page>
}
