import { useMemo } from 'preact/hooks'
import { applyCorrections } from '../../../corrections/apply.ts'
import { siteOf } from '../../../query/site-of.ts'
import type { Attribute } from '../../../schema/attribute.ts'
import type { Corrections } from '../../../schema/library.ts'
import { FormEditor } from '../../editor/form-editor.tsx'
import { pickWording } from '../../editor/messages.ts'
import { keepPick } from '../../editor/pending-pick.ts'
import { correctForm } from '../../library/correct-form.ts'
import type { AttributeListProps } from '../../shared/attribute-list.tsx'
import { terms } from '../../shared/terms.ts'
import { inWorker } from '../../unified/in-worker.ts'
import type { ViewProps } from '../page/page-session.ts'

const NONE: Corrections = { attributes: [] }

export interface SearchEditorProps extends ViewProps, Omit<AttributeListProps, 'extra'> {
  position: number
  /** A control of the attribute that is being corrected. */
  open: string | undefined
}

/** The editor over a search of the open page. */
export function SearchEditor({ session, page, position, open, ...list }: SearchEditorProps) {
  const { extracted } = page
  const corrected = useMemo(
    () => page.corrected.get(position) ?? applyCorrections(siteOf(extracted, position), NONE),
    [page, position],
  )
  // Begun when an attribute is opened, so that the write itself is quick: the popup may close at any moment.
  const prepare = useMemo(() => {
    let preparing: Promise<string | undefined> | undefined
    return () => (preparing ??= inWorker().prepareToCorrect(extracted, position))
  }, [extracted, position])
  if (open) prepare().catch(() => {})
  const toSave = async () => ({ page: extracted, form: position, domainIfNew: await prepare() })

  async function pick({ label, controls }: Attribute) {
    await keepPick(page.tabId, { toSave: await toSave(), control: controls[0] ?? '' })
    await session.pickLabel(controls, pickWording(label ?? terms.unlabelled))
    close()
  }

  return (
    <FormEditor
      {...list}
      corrections={page.corrections.get(position) ?? NONE}
      corrected={corrected}
      store={async (change) => correctForm(await toSave(), change)}
      isOpen={({ controls }) => open !== undefined && controls.includes(open)}
      pick={pick}
    />
  )
}
