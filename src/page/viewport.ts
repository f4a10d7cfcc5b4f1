/** The size that the command line and the workbench show pages at, so that they read them alike. */
export const VIEWPORT = { width: 1280, height: 900 }
