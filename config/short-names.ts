/**
 * The properties that the page bundle renames, which saves it 8 KB. Only our own objects may have them: one that the
 * browser, a caller or the schema knows by name would break. test/e2e/page-bundle.test.ts compares the bundle with its source.
 */
export const SHORTENED = `
  absorbed actionHadToken addText amongControls answers around buttons byElement candidates caption carrier choices
  code context coverage datePattern drawn echoes element field fieldCounts fieldsBefore fieldsFrom fieldsIn firmness first
  firstDrawn firstTokens follows groups hadToken hasAction hasCues htmlId inMarkup key labels landmarkOf landmarks last
  lead marks mentions nameCounts names native nearest node nodes offers order outer overrides owner owners page parent
  parentOf parts phrase placed positionOf positions reveals scene scope score searches selectors senses serves shape
  shownBy sight snapshot source special tag tally target textAt texts thumb tokens tree typed unseen wantsCaption whole
  within without
`
  .trim()
  .split(/\s+/)
