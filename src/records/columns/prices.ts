import { currencyOf } from '../../language/values/currency-of.ts'
import type { FeatureValues } from '../evidence.ts'
import { HINT, remembered } from '../hints.ts'
import { countListsWith, styleOf } from '../lists/template.ts'
import type { Outline } from '../outline.ts'
import { lineAround } from '../paging/landmarks.ts'
import { says } from '../wording.ts'
import { type Amount, amountReader } from './amounts.ts'
import type { AlignedRecord } from './rows.ts'

/** In characters. */
const REACH = 60
const CAPTION = 22

/** For each record, the amounts that may be its price. */
export function possiblePrices(outline: Outline, rows: AlignedRecord[], titles: (number | undefined)[]) {
  const { text } = outline
  const amountsOf = amountReader(outline)
  const isPriceHeading = remembered((heading: string) => says(heading, 'price') || currencyOf(heading) !== null)
  const wordsOf = remembered((around: string) => {
    const words = /[a-z\u00c0-\u1fff\u3040-\ud7af/]/i.test(around) ? around : ''
    return {
      price: says(words, 'price'),
      old: says(words, 'oldPrice'),
      extra: says(words, 'extra'),
      rate: says(words, 'rate'),
    }
  })
  const hintsOf = (row: AlignedRecord, at: number, steps: number) => {
    let hints = 0
    for (
      let up = outline.node(at).parent, step = 0;
      up > row.start && step < steps;
      up = outline.node(up).parent, step++
    )
      hints |= outline.hintsOf(up)
    return hints
  }
  /** The words before an amount, back to the amount before. They are on the line above if that ends in a colon. */
  function captionOf({ from }: Amount, earlier?: Amount): string {
    const lines = text.slice(Math.max(earlier?.stretch[1] ?? 0, from - CAPTION), from).split('\n')
    const [beside = '', above = ''] = lines.reverse()
    return (beside.length < 4 && /[:：]$/.test(above) ? above + beside : beside).replace(/\d/g, '')
  }
  const found = rows.map((row) =>
    amountsOf(row).filter(
      (amount) =>
        amount.sign ||
        amount.isScaled ||
        /^[\d.,]+[.,]\d\d$/.test(amount.digits) ||
        hintsOf(row, amount.node, 3) & HINT.price ||
        isPriceHeading(row.headings[amount.node - row.start] ?? ''),
    ),
  )
  const styles = countListsWith(found.map((amounts) => amounts.map(({ node }) => styleOf(outline, node))))

  return rows.map((row, position) => {
    const amounts = found[position] ?? []
    const standing = amounts.filter(
      ({ node, sign }) => !outline.node(node).isStruck && (sign || !amounts.some((other) => other.sign)),
    )
    const largest = Math.max(...standing.map(({ node }) => outline.node(node).fontSize))
    const highest = Math.max(...standing.map(({ value }) => value))
    const title = titles[position]
    return amounts.map((amount, order): Amount & { evidence: FeatureValues } => {
      const { node, from, to, sign, value } = amount
      const { isStruck, isBold, isUnseen, fontSize } = outline.node(node)
      const { 0: lead, 1: tail } = lineAround(text, from, to, REACH)
      const caption = captionOf(amount, amounts[order - 1])
      // In "$20 Save $5" the words belong to the second number.
      const before = wordsOf(caption)
      const after = wordsOf(/^\D*$|^\s?\/\S*/.exec(tail.slice(0, CAPTION))?.[0] ?? '')
      const heading = row.headings[node - row.start] ?? ''
      const near = hintsOf(row, node, 2)
      const around = hintsOf(row, node, 4)
      const evidence = {
        price: true,
        'has a sign': sign !== '',
        'has cents': /[.,]\d\d$/.test(amount.digits),
        'others have a sign': !sign && amounts.some((other) => other.sign),
        'called a price': (around & HINT.price) > 0,
        'called old': (near & HINT.oldPrice) > 0,
        'called new': (near & HINT.newPrice) > 0,
        'called an extra': (near & HINT.extra) > 0,
        'headed as a price': isPriceHeading(heading),
        'headed otherwise':
          heading !== '' && (!isPriceHeading(heading) || wordsOf(heading).old || wordsOf(heading).extra),
        struck: isStruck,
        'after price': before.price && !before.old,
        'after was': before.old,
        'after an extra': before.extra || /\+\s?\D{0,3}$|^\s?x|[x×] ?(de )?\D{0,3}$|[-−]\D$/.test(caption),
        'before an extra': after.extra,
        rate: after.rate,
        'before a unit': !sign && !amount.isScaled && /^\s?[%a-z/\u3400-\u9fff]/i.test(tail),
        'part of a code': /[a-z\d][/:-]?$/i.test(sign ? '' : lead) || /^[/:-]\d/.test(sign ? '' : tail),
        'in a sentence': Math.log1p((lead.length + tail.length) / 10),
        'in the title': title !== undefined && node >= title && node < outline.node(title).end,
        first: amount === standing[0],
        largest: fontSize >= largest,
        bold: isBold,
        'far below another': value < highest / 4,
        'above another': standing.some((other) => other.value < value && other.value >= value / 4),
        zero: value === 0,
        unseen: isUnseen,
        'in all records': (styles.get(styleOf(outline, node)) ?? 0) / rows.length,
      }
      return Object.assign(amount, { evidence })
    })
  })
}
