export const NO_PLAN = { conditions: [], asks: {}, presets: [], settings: {}, replay: 'url' as const, missing: [] }

/** A record that shows its title, its fields and its price in dollars. */
export function row(title: string | null, amount: number | null = 10, fields: Record<string, string> = {}, more = {}) {
  return {
    text: [title, ...Object.values(fields), amount && `$${amount}`].filter(Boolean).join(' '),
    title,
    url: null,
    image: null,
    price: amount === null ? null : { amount, currency: 'USD' },
    fields,
    ...more,
  }
}

export const answersOf = (sites) => sites.map((records) => ({ plan: NO_PLAN, records }))
