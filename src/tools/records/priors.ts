import type { Weights } from '../../extract/weights.ts'
import type { RecordsModel } from '../../records/model.ts'

/** Reads lines of a weight and the features that start at it. */
const weights = (lines: string): Weights =>
  Object.fromEntries(
    lines
      .trim()
      .split('\n')
      .flatMap((line) => {
        const [weight, names = ''] = line.split(': ')
        return names.split('; ').map((name) => [name, Number(weight)])
      }),
  )

/** What we expect before any page is seen. The corpus is too small to teach the rarer signs. */
export const PRIORS: RecordsModel = {
  lists: weights(`
    -7: list
    3: share of text
    2: count is stated
    1.5: alike; linked; by a pager; under headings; has its kind; fills its stretch; one, count is stated
    1: area; priced; called results; held by results; after a count; central; least alike; starts a line
    0.7: called records; titled; shared styles; long link; count; even lengths; fills its holder
    0.5: in a list; pictured; dated; in main; in result; even widths; much text; after the headline; list items
    0.5: one, called records; one, in a list; one, list items; one, has its kind
    -0.5: repeats within; one text; only links; far down; holder repeats; short records; long records; many links; paragraphs; cells
    -1: at the top; several headings; same links; in promotion; in carousel; in header; in filter
    -1: one, beside its link; one, holder repeats; after a promotion; holds the headline; in pager
    -1.5: rows of choices; in side; in menu; in dialog; holds a pager; holds a count; facet counts; column headings
    -2: holds surroundings; small print; lists within; same texts; in footer; unseen; page says none
    -3: after none; zero is stated`),
  members: weights(`
    3: member
    2: proposed; has usual classes
    -1: other width; other height; shorter; other number of texts; lacks the picture; called a promotion; unseen
    -1.5: strange styles; strange at an end; other tag; lacks usual classes; far longer; has no usual style
    -2: lacks usual styles; lacks the link; called a heading; holds a pager
    -3: other number of cells
    -5: headings; says none`),
  titles: weights(`
    2: heading; headed as a title; type size
    1.5: called a title; whole link; picture's name; in all records
    1: linked; first link; largest type; link repeats
    0.5: in a heading; in a title; bold; first text; starts a line; ends a line
    -0.5: texts before; bare text; partly linked
    -1: code; short; long; called a detail; called a button; several styles
    -2: part of a link; several lines; called a price; address; unseen; digits; action
    -3: same texts`),
  prices: weights(`
    -3: price
    4: has a sign; headed as a price
    2.5: called a price
    1: has cents; in all records; after price; called new; largest
    0.5: first; bold
    -0.5: above another; unseen
    -1: in a sentence; far below another; rate; zero; called an extra
    -1.5: called old; before an extra; headed otherwise; in the title; others have a sign
    -2.5: part of a code; after was; after an extra; before a unit
    -5: struck`),
  totals: weights(`
    -4: total
    3: before results; in the chosen tab
    2: after of; after a range; ends a range; as many as shown; after results; a word before results
    1: results in line; showing in line; called a count; called results; after the range shown; more, with a pager
    0.5: in a pager; in a heading; repeated; before a word; called current
    -0.7: distance; long line; linked; in brackets; unseen; as many as a page
    -1.5: in a filter; elsewhere; year; more, with none shown
    -3: in a range; before of; counts other things; part of a code; fewer than shown
    -5: counts pages`),
  next: weights(`
    -3: next
    4: says next; says more; declared; after the present number; the next range
    3: named next; arrow
    2: called next; double arrow; icon to the right
    1: in a pager; by numbers; paged address; more are stated; called more
    -0.7: distance; before the list; no address; another says next
    -1.5: the pager has ended; many words; unseen; elsewhere; no control
    -3: more of something else; leads up; says another way; in a carousel; in a filter; on the last page; all are shown`),
}
