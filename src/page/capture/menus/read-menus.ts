import { distance, height } from '../../../extract/geometry.ts'
import { saysAct } from '../../../language/cues/acts.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import type { ReadOptions } from '../../reading.ts'
import {
  addressOf,
  all,
  attributeOf,
  baseOf,
  closest,
  first,
  matches,
  parentOf,
  rectOf,
  tagOf,
  textOf,
} from '../dom.ts'
import { addressFacts, leadsAway, linkOf } from '../filters/addresses.ts'
import type { FoundList } from '../filters/find-lists.ts'
import type { HintReader } from '../filters/hints.ts'
import { isNoOption, namesField } from '../privacy/face-text.ts'
import { isPointed, OPENER } from '../widgets/faces.ts'
import { drawsEdge } from '../widgets/paint.ts'
import { menuCaptions, shownBy } from './menu-captions.ts'
import { itemsIn, NO_LIST } from './menu-items.ts'
import { ARROW, type Opener } from './openers.ts'

const CODES = {
  'coded as a select': /select(?!ed)|combo/,
  'coded as a drop-down': /drop|popover|flyout/,
  'coded as a picker': /pick|date|calendar|guest|passenger|travell?er|city|check-?(in|out)/,
  'coded as a fold': /accordion|collaps|expand/,
  'coded for a person': /(?<!fa-)user|account|avatar|login|profile|cart|notif|lang|locale|currency|theme/,
  'with an arrow': /arrow|caret|chevron|down|angle|triangle|suffix/,
}
const DATE =
  /\d[-/月.]\s?\d|\d (jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]* \d/i
const FEW_ITEMS = 12
const ROW_REACH = 120

const codeOf = (element: Element): string =>
  `${attributeOf(element, 'class') ?? ''} ${attributeOf(element, 'id') ?? ''}`

const searches = (button: Element): boolean =>
  new Phrase(textOf(button).trim() || (attributeOf(button, 'value') ?? '')).has('search')

const shapeOf = ({ face }: Opener): string =>
  `${tagOf(face)} ${attributeOf(face, 'role')} ${parentOf(face)?.nodeName} ${Math.round(rectOf(face).height / 4)}`

/** What its face shows, told without the words, which may be the person's. */
function shownSigns(shown: Phrase, options: string[]): Record<string, unknown> {
  const isOption = options.some((option) => shown.text.endsWith(option))
  return {
    'shows an option': isOption,
    'shows a sort key': shown.has('sortKey') || shown.has('sort'),
    'shows a date': DATE.test(shown.text),
    'shows a count': /\d/.test(shown.text) && (shown.has('count') || shown.has('journey')),
    'shows a prompt': shown.startsWith('choose') || shown.startsWith('any'),
    'shows a menu word': !shown.has('facet') && (shown.has('menu') || shown.has('signIn') || shown.has('otherLinks')),
    'shows an act':
      saysAct(shown) || shown.has('action') || (shown.is('submit') && options.length < 2) || shown.startsWith('reset'),
    'shows "search" or "more"': shown.has('search') || shown.has('aside'),
    'shows much': shown.length > 5,
  }
}

function builtSigns({ face, panel, slides }: Opener, code: string): Record<string, unknown> {
  const opener = matches(face, OPENER) ? face : first(face, OPENER)
  const link = closest(face, 'a') ?? first(face, 'a')
  const form = closest(face, 'form,[role=search]')
  const popup = opener && attributeOf(opener, 'aria-haspopup')
  return {
    slides,
    declared: opener,
    'declares a list or dialog': popup === 'listbox' || popup === 'dialog',
    'nothing shows that it opens': !slides && !opener && !panel,
    'is a link': link && !panel?.contains(link) && leadsAway(attributeOf(link, 'href')),
    'holds several links': all(face, 'a').filter((it) => !panel?.contains(it) && textOf(it).trim()).length > 1,
    'takes the focus': matches(face, ':is(div,span):is([tabindex="0"],:has(>[tabindex="0"]))'),
    'in a form that searches': form && all(form, 'button,[type=submit]').slice(-4).some(searches),
    submits: matches(face, 'form button:not([type=button])') && !opener,
    'is not pointed at': !slides && !opener && !isPointed(face) && !isPointed(face.lastElementChild ?? face),
    framed: drawsEdge(face) || drawsEdge(face.lastElementChild ?? face),
    'ends in an icon': ARROW.test(textOf(face)) || first(face, ':is(svg,i,em,b):last-child'),
    pictured: first(face, 'img'),
    'in a form': form,
    'panel floats': panel && /absolute|fixed/.test(getComputedStyle(panel).position),
    'panel has pictures': panel && first(panel, 'img'),
    'panel has fields': panel && first(panel, `${NO_LIST},[type=checkbox],[type=radio]`),
    'panel has sections': panel && first(panel, 'li li,:is(ul,dl)~:is(ul,dl),p~p,[type=password]'),
    ...Object.fromEntries(Object.entries(CODES).map(([sign, pattern]) => [sign, pattern.test(code)])),
  }
}

/** Each opener as a list, with the options that are in the page or were seen while it was open. */
export function readMenus(openers: Opener[], opened: ReadOptions['opened'], hintsOf: HintReader): FoundList[] {
  const read = openers.map((opener) => {
    const { face, panel } = opener
    // A site's own menus are large, and need not be read to their end.
    const most =
      closest(face, 'header,nav,[role=navigation]') && !closest(face, 'main,aside,form') ? 4 * FEW_ITEMS : undefined
    const { items, incomplete } =
      opened?.get(face) ?? (panel ? itemsIn(panel, most) : { items: [], incomplete: !opener.slides })
    const options = items.map(({ text }) => text)
    const shown = shownBy(opener)
    const isNamed = items.length > 1 ? isNoOption(shown, options) : namesField(shown)
    return { opener, items, incomplete, options, shown, isNamed, shape: shapeOf(opener) }
  })
  return read.map(({ opener, items, incomplete, options, shown, isNamed, shape }) => {
    const { face, panel, scope, rect, slides } = opener
    const parts = [
      parentOf(face) ?? face,
      face,
      ...all(face, '*')
        .filter((part) => !panel?.contains(part))
        .slice(0, 6),
    ]
    const code = parts.map(codeOf).join(' ').toLowerCase()
    const parameters =
      items
        .at(-1)
        ?.href?.match(/[?&][\w-]+=/g)
        ?.join(' ') ?? ''
    const alike = read.filter((other) => other.shape === shape && distance(other.opener.rect, rect) < ROW_REACH)
    // The faces of a row of filters are their names, and so is a heading that unfolds.
    const isHeading =
      (items.length > 1 && isNamed && alike.filter((other) => other.isNamed).length > 1) ||
      (!!closest(face, 'h2,h3,h4,h5,summary,legend,[class*=accordion i],[class*=collapse-header]') && alike.length > 1)
    const signs = {
      ...shownSigns(shown, options),
      ...builtSigns(opener, code),
      repeated:
        !slides &&
        !shown.startsWith('choose') &&
        !shown.is('any') &&
        read.filter((other) => other.shown.key === shown.key).length > 2,
    }
    const base = baseOf(scope.document)
    return {
      element: face,
      drawn: face,
      scope,
      items,
      captions: menuCaptions(opener, options, `${codeOf(face)} ${parameters}`, isHeading, openers),
      rect,
      fontSize: Number.parseFloat(getComputedStyle(face).fontSize),
      itemHeight: height(rect),
      row: false,
      folded: false,
      incomplete,
      hints: hintsOf(face),
      addresses: addressFacts(items, base, linkOf(addressOf(scope.document), base)),
      menu: {
        type: slides ? 'slider' : 'combobox',
        shape,
        signs: Object.keys(signs).filter((sign) => signs[sign as keyof typeof signs]),
      },
    }
  })
}
