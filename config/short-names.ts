/**
 * The properties that the page bundle renames to be smaller. Only our own objects may have them, and no code may reach
 * them by a string. test/e2e/page-bundle.test.ts checks that, and compares the bundle with its source.
 */
export const SHORTENED = `
  absorbed addCandidates addChildren addText amongControls answers around boxNames buttons byElement
  byUniqueId candidates childrenOf code context countsFor coverage datePattern drawn echoes element endNode enrols
  fieldAt fieldBands fieldCounts fieldsBefore fieldsFrom fieldsIn firmness first firstDrawn firstTokens follows
  formStarts groups hadToken hasAction hasCues htmlId inMarkup isClipped isTyped key labelPositions labels landmarkOf
  landmarks last lead leaves lengthOfOpening marks maySearch mentions nameCounts names native nearest newTally node
  nodes offers outer overrides owner owners parent parentOf placed positionOf positions prominenceOf reveals scene
  scope score searches selectors senses serves shape shares shortest shownBy sight snapshot source special startNode
  tag tally target telling textAt textBands texts thumb tokens tree typed wantsCaption whole within without
`
  .trim()
  .split(/\s+/)
