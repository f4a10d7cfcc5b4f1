import type { ComponentChildren } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { Button } from './button.tsx'
import { defineMessages } from './i18n.ts'

const t = defineMessages({
  en: { more: (left: number) => `Show more (${left} left)` },
  zh_CN: { more: (left) => `显示更多（还有 ${left} 项）` },
})

/**
 * Keeps a list of thousands quick: draws its start, and more whenever the reader nears the end.
 * Place `more` after the list.
 */
export function usePaged<Item>(items: readonly Item[], pageSize = 40): { shown: Item[]; more: ComponentChildren } {
  const [limit, setLimit] = useState(pageSize)
  const left = items.length - limit
  const more = left > 0 && <More left={left} onReach={() => setLimit(limit + pageSize)} />
  return { shown: items.slice(0, limit), more }
}

function More({ left, onReach }: { left: number; onReach(): void }) {
  const end = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onReach())
    if (end.current) observer.observe(end.current)
    return () => observer.disconnect()
  }, [onReach])

  return (
    <div ref={end} class="stack">
      <Button variant="quiet" onClick={onReach}>
        {t.more(left)}
      </Button>
    </div>
  )
}
