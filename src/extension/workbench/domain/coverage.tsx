import { t } from './messages.ts'

/** How many of the sites have a field, as a bar and in figures. */
export function Coverage({ share, sites }: { share: number; sites: number }) {
  const asked = Math.round(share * sites)
  return (
    <span class="coverage" title={t.coverage(asked, sites)}>
      <span class="coverage-bar" style={{ '--share': `${share * 100}%` }} />
      {asked}/{sites}
    </span>
  )
}
