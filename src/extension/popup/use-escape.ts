import { useEffect } from 'preact/hooks'
import { TOGGLES_OFF } from '../../page/content-protocol.ts'
import type { PageSession } from './page/page-session.ts'

/**
 * Chrome closes the popup at any Esc that nobody handles, and the page never hears the key.
 * So Esc first closes an open menu, then clears the highlight, and only then is left to Chrome.
 */
export function useEscape(session: PageSession): void {
  useEffect(() => {
    function closeOneThing(event: KeyboardEvent) {
      if (event.key !== 'Escape') return
      const menu = document.querySelector<HTMLElement>(':popover-open')
      const { attributes, layout } = session.state.toggles
      if (menu || attributes || layout) event.preventDefault()
      if (menu) return menu.hidePopover()
      session.point(null)
      session.toggle(TOGGLES_OFF)
    }
    addEventListener('keydown', closeOneThing)
    return () => removeEventListener('keydown', closeOneThing)
  }, [session])
}
