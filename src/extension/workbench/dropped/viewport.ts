/** Pages are read at the size that the command line reads them at. */
export const VIEWPORT = { width: 1280, height: 900 }
