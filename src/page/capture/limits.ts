/** Past this many controls, the least promising forms are left out, with a warning. */
export const MOST_CONTROLS = 50_000

/** Past this many options on a page, the longest lists are cut, with a warning. */
export const MOST_OPTIONS = 250_000

/** Frames inside frames, and shadow roots inside shadow roots. */
export const DEEPEST_ROOT = 64
