/** The sheet has this width so that measuring it tells the page's CSS zoom. */
export const SHEET_WIDTH = 100

// The sheet is positioned absolutely, so that it scrolls with the page and without lag.
// Layout containment keeps its boxes from growing the page's scrollable area.
export const OVERLAY_STYLE = `
:host { all: initial !important; display: contents !important }
:host::before, :host::after { content: none !important }
.sheet {
  position: absolute; inset: 0 auto auto 0; width: ${SHEET_WIDTH}px; height: 0; margin: 0; padding: 0; border: 0;
  overflow: visible; contain: layout; background: none; direction: ltr; pointer-events: none;
  forced-color-adjust: none; font: 700 10px/14px system-ui, sans-serif;
}
.all:has(+ .pointed > *) { opacity: .3 }
.mark {
  --colour: #475069; position: absolute; box-sizing: content-box; margin: -3px; padding: 1px; border-radius: 4px;
  border: 2px solid var(--colour); box-shadow: 0 0 0 1px #fff9;
}
.label, .pointed .mark { background: color-mix(in srgb, var(--colour) 14%, transparent) }
.label { margin: -1px -3px; padding: 0 2px; border-width: 1px }
.form { --colour: #2f5bd9; margin: -8px; padding: 6px }
.block { margin: -12px; padding: 10px; border-radius: 8px }
.row { margin: -6px; padding: 5px; border: 1px dashed var(--colour) }
.pointed .mark { box-shadow: 0 0 0 1px #fff, 0 0 0 5px color-mix(in srgb, var(--colour) 35%, transparent) }
[data-tag]::after {
  content: attr(data-tag); position: absolute; top: -10px; right: min(14px, 50% - 7px); z-index: 1; min-width: 8px; padding: 0 3px;
  border-radius: 7px; background: var(--colour); box-shadow: 0 0 0 1px #fff; color: #fff; text-align: center;
}
.record { margin: 0; box-sizing: border-box }
.record::after { inset: -8px auto auto -8px }
.label::after { inset: calc(50% - 7px) calc(100% - 1px) auto auto }
.block::after { inset: -15px auto auto 6px; border-radius: 3px }
.row::after { inset: calc(50% - 7px) auto auto calc(100% + 8px); border-radius: 3px }
`
