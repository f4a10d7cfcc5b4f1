/** How a list was read, so that the next page is read alike. */
export interface ListShape {
  path: number
}
