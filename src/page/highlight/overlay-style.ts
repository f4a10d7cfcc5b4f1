import { BADGE_HEIGHT } from './badges.ts'
import type { Mark } from './marks.ts'

/** A sheet has this width so that measuring it tells the page's CSS zoom. */
export const SHEET_WIDTH = 100

/** How far a mark's outline stands from its targets. */
export const OUTSETS: Record<Mark['kind'], number> = { control: 3, label: 2, form: 8, block: 12, row: 6, record: 0 }

/** How far the glow of a pointed mark reaches. */
export const GLOW = 5

// A sheet moves as its targets do when the page scrolls, so the marks do not lag.
// Layout containment keeps its boxes from growing the page's scrollable area.
export const OVERLAY_STYLE = `
:host { all: initial !important; display: contents !important }
:host::before, :host::after { content: none !important }
.sheet {
  position: absolute; inset: 0 auto auto 0; width: ${SHEET_WIDTH}px; height: 0; margin: 0; padding: 0; border: 0;
  overflow: visible; contain: layout size; background: none; direction: ltr; pointer-events: none;
  forced-color-adjust: none; font: 700 10px/${BADGE_HEIGHT}px system-ui, sans-serif;
}
.pinned { position: fixed }
.all, .pointed { transform-origin: 0 0; scale: var(--scale) }
.pointing .all { opacity: .3 }
.mark {
  --colour: #475069; position: absolute; box-sizing: border-box; border-radius: 4px;
  outline: 2px solid var(--colour); outline-offset: -2px; box-shadow: 0 0 0 1px #fff9;
}
.label, .pointed .mark { background: color-mix(in srgb, var(--colour) 14%, transparent) }
.label, .row { outline-width: 1px; outline-offset: -1px }
.form { --colour: #2f5bd9 }
.block { border-radius: 8px }
.row { outline-style: dashed }
.pointed .mark { box-shadow: 0 0 0 1px #fff, 0 0 0 ${GLOW}px color-mix(in srgb, var(--colour) 35%, transparent) }
.mark::after {
  content: attr(data-tag); display: var(--badge, none); position: absolute; z-index: 1;
  left: var(--badge-left); top: var(--badge-top); width: var(--badge-width);
  border-radius: 7px; background: var(--colour); box-shadow: 0 0 0 1px #fff; color: #fff; text-align: center;
}
.block::after, .row::after { border-radius: 3px }
`
