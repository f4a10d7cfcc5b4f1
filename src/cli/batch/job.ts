import type { Form } from '../../schema/page-schema.ts'
import type { IsolatedPage } from '../browser/tab.ts'
import type { PageSink } from '../output/page-writer.ts'
import type { Finds, PageOutcome } from '../output/progress.ts'
import type { SavedPage } from '../saved/saved-page.ts'

/** What a batch reads of each page, and how it tells of that. */
export interface Job<Page extends PageOutcome> {
  /** `load` opens `input` in the tab. */
  read(tab: IsolatedPage, load: () => Promise<void>, input: URL, saved?: SavedPage): Promise<Page>
  failed(address: string, error: Error): Page
  /** Those to rehearse. */
  formsOf(page: Page): Form[]
  finds: Finds<Page>
  writer: PageSink<Page>
}
