import type { PageSchema } from '../../schema/page-schema.ts'
import { type Loaded, useLibraryValue } from '../library/use-library-value.ts'
import { inWorker } from './in-worker.ts'
import type { PageInterface } from './page-interface.ts'

/** `domain` overrides the one that is recognised. */
export const usePageInterface = (page: PageSchema, form: number, domain?: string | null): Loaded<PageInterface> =>
  useLibraryValue(() => inWorker().pageInterface(page, form, domain), [page, form, domain])
