import { Button } from '../../shared/button.tsx'
import { Notice } from '../../shared/notice.tsx'
import { t } from '../messages.ts'
import type { PageSession, ReadPage } from '../page/page-session.ts'

/** Whether a search form has a list with more to offer than is shown. */
export const lacksOptions = ({ schema }: ReadPage): boolean =>
  schema.forms.some(
    ({ kind, attributes }) =>
      kind === 'search' && attributes.some(({ type, incomplete }) => incomplete && type === 'enum'),
  )

export function LookInside({ session }: { session: PageSession }) {
  const { inside } = session.state
  const looking = inside === 'looking'
  // A disabled button would lose the focus.
  const button = (
    <Button aria-disabled={looking} onClick={() => session.readAfresh(true)}>
      {t.lookInside}
    </Button>
  )
  const opened = looking ? 0 : (inside ?? 0)
  const waiting = looking ? t.inside.looking : inside === undefined ? t.inside.offer : t.inside.none
  return (
    <Notice tone={opened ? 'success' : 'info'} action={button}>
      {opened ? t.inside.done(opened) : waiting}
    </Notice>
  )
}
