/** What was submitted. A missing parameter reads as empty, and an empty value sets no condition. */
export interface Query {
  one(name: string): string
  all(name: string): string[]
  /** The same query for another page of results, in UTF-8. */
  forPage(page: number): string
}

export const queryOf = (parameters: URLSearchParams): Query => ({
  one: (name) => parameters.get(name)?.trim() ?? '',
  all: (name) => parameters.getAll(name).filter(Boolean),
  forPage(page) {
    const asked = [...parameters].filter(([name, value]) => value && name !== 'page' && name !== 'csrf_token')
    return String(new URLSearchParams([...asked, ['page', String(page)]]))
  },
})
