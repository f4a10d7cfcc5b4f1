import { relateLabels } from '../../domains/relate-labels.ts'
import type { Cue } from '../../language/cues/phrase.ts'
import type { ValuePiece, ValueType } from '../../schema/vocabulary.ts'
import { sameLine, width } from '../geometry.ts'
import type { Scene } from '../layout/scene.ts'
import type { Atom } from './atoms.ts'
import { endIn, isNamed, ownWord, promptOf, type RangeEnd, says, shareOf, subjectOf } from './clues.ts'
import { firstField, lastField } from './group.ts'
import { captionOf, listName, type Signs } from './joints.ts'
import { operatorOf, type Service } from './modes.ts'
import { isTimePiece } from './pieces.ts'
import { roleOf } from './role.ts'

// The evidence that speaks for or against one kind of joint alone.

/** What a form is like as a whole. */
export interface FormTraits {
  scene: Scene
  typeOf(atom: Atom): ValueType
  /** The boxes that take words. */
  boxes: Atom[]
  travel: boolean
}

const WIDE = 130
const COUNT = /^[\d,.]+$|[(（][\d,. ]+[)）]$/
const END_IN_NAME = /min|max|from|to|start|end|low|high|begin|gte?|lte?/g

export const asksYesOrNo = ({ shape, label }: Atom): boolean =>
  shape === 'toggle' &&
  label !== undefined &&
  label.phrase.length > 1 &&
  (label.phrase.startsWith('yesNo') || label.phrase.endsWith('yesNo') || /[?？]$/.test(label.phrase.text))

export const numberShare = (atom: Atom): number => shareOf(atom, ({ text }) => /\d/.test(text))

export function setSigns(a: Atom, b: Atom): Signs {
  const both = [a, b]
  return {
    'one-run': a.run === b.run,
    'yes-or-no': both.filter(asksYesOrNo).length,
    'options-alike': both.every(numberShare) || a.offers[0]?.tokens.some((word) => b.offers[0]?.tokens.includes(word)),
    'named-list': both.filter(({ shape }) => shape === 'set').length,
    radios: firstField(a).control.type === 'radio',
    'switch-and-checkbox': firstField(a).control.switch !== firstField(b).control.switch,
  }
}

/** Whether options list the values of one thing, or are questions of their own. */
export function wholeSetSigns(options: Atom[], { scene }: FormTraits): Signs {
  const lead = options[0] as Atom
  const share = (test: (atom: Atom) => unknown): number => options.filter(test).length / options.length
  const caption = captionOf(lead)
  const before = caption && caption.order < firstField(lead).order ? caption.source : undefined
  const named = before && caption?.phrase
  const isCounted = ({ label }: Atom): boolean =>
    COUNT.test(label?.text?.source.text ?? '') ||
    COUNT.test(scene.textAt.get((label?.text?.order ?? -2) + 1)?.source.text ?? '')
  return {
    'caption-before': before !== undefined,
    'caption-stressed':
      before && (before.bold || /legend|heading|toggle|label/.test(before.tag) || /[:：]$/.test(before.text)),
    'caption-names-values': named && (named.has('facet') || named.has('listNoun') || named.has('category')),
    'caption-names-nothing': named && (named.has('search') || named.has('misc')),
    'caption-of-links': before?.heads !== undefined,
    'caption-sorts': named?.has('sort'),
    'caption-wordy': named && (named.length > 4 || /\d/.test(named.text)),
    'whole-run': lead.run?.fields.length === options.reduce((count, { parts }) => count + parts.length, 0),
    'yes-or-no': share(asksYesOrNo),
    switches: share((atom) => firstField(atom).control.switch),
    'short-options': share(({ offers }) => (offers[0]?.length ?? 0) <= 2),
    'counted-options': share(isCounted),
    'own-names': new Set(options.map((atom) => listName(firstField(atom)))).size === options.length,
    'many-options': Math.log(Math.min(options.length, 16) / 2),
  }
}

function endInName(atom: Atom): RangeEnd | undefined {
  const { code } = firstField(atom)
  const min = code.has('min') || /^min|min$|from$|gte?$/.test(code.key)
  const max = code.has('max') || /^max|max$|to$|lte?$/.test(code.key)
  return min === max ? undefined : min ? 'min' : 'max'
}

export function rangeSigns(
  a: Atom,
  b: Atom,
  isDate: boolean,
  between: Signs,
  { scene, typeOf, travel }: FormTraits,
): Signs {
  const [wordA, wordB] = [a, b].map((atom) => ownWord(atom, scene, endIn))
  const subjectA = subjectOf(wordA === a.label || !a.label ? wordA : a.label).toLowerCase()
  const subjectB = subjectOf(b.label).toLowerCase()
  const namedEnds = endInName(a) === 'min' && endInName(b) === 'max'
  const [restA, restB] = [a, b].map((atom) => firstField(atom).code.key.replace(END_IN_NAME, ''))
  const type = isDate ? 'date' : typeOf(a)
  const isWords = type === 'text' || type === 'enum'
  const hasRoom = isWords && (a.shape === 'box' ? width(a.rect) > WIDE : numberShare(a) < 0.5)
  const isOrigin = isWords && a.label?.phrase.is('origin')
  // With room for a place's name, From and To say nothing of a range's ends.
  const [endA, endB] = hasRoom && isOrigin ? [] : [endIn(wordA?.phrase), endIn(wordB?.phrase)]
  const either = (cue: Cue): boolean => says(a, cue, scene) || says(b, cue, scene)
  const relation = (endB || namedEnds) && a.label && b.label && relateLabels(a.label.phrase.text, b.label.phrase.text)
  const prompt = promptOf(firstField(a), scene).key
  const isMarked = endB === 'max' || namedEnds || between['dash-between'] || lastField(a).control.thumb === 'min'
  return {
    unmarked: !isMarked,
    'unmarked-split-dates': !isMarked && isDate,
    'unmarked-and-labelled': !isMarked && b.label && !between['same-label'],
    'says-min': endA === 'min',
    'says-max': endB === 'max',
    'lone-max': endB === 'max' && endA !== 'min' && !wordB?.phrase.is('between') && !between['dash-between'],
    'says-both-ends': endA === 'min' && endB === 'max',
    'bounds-of-subject':
      endA === 'min' && endB === 'max' && subjectB !== '' && subjectA === subjectB && !says(a, 'origin', scene),
    'wrong-end': endA === 'max' || endB === 'min',
    'named-ends': namedEnds,
    'named-alike': namedEnds && restA === restB,
    'same-subject': subjectB !== '' && subjectA.includes(subjectB),
    'other-subject': !subjectA.includes(subjectB),
    'known-ends': relation === 'ends',
    'known-apart': relation === 'distinct',
    'same-prompt': prompt !== '' && prompt === promptOf(firstField(b), scene).key,
    'same-options': a.offers.some(({ key }) => key === b.offers[1]?.key),
    'other-options': a.offers.length > 1 && numberShare(a) > 0.5 !== numberShare(b) > 0.5,
    thumbs: lastField(a).control.thumb === 'min',
    amounts: type === 'money' || type === 'number',
    dates: type === 'date',
    'room-for-words': hasRoom,
    'bare-from': isOrigin,
    places: isWords && (either('place') || isNamed(a, 'place')),
    journey: either('journey') && subjectA !== subjectB,
    'places-of-journey': travel && hasRoom,
    'travel-form': travel && type !== 'money' && type !== 'number',
  }
}

export const dateSigns = (
  a: Atom,
  b: Atom,
  before: ValuePiece | undefined,
  piece: ValuePiece,
  setting: FormTraits,
): Signs => ({
  'pieces-of-date': before !== undefined,
  'time-of-date':
    isTimePiece(piece) && (before !== undefined || setting.typeOf(a) === 'date' || says(a, 'journey', setting.scene)),
  'time-named': isTimePiece(piece) && b.label?.phrase.has('time'),
  'after-words': !before && setting.typeOf(a) !== 'date' && a.label !== undefined,
})

/** A number in several boxes, or a control that completes the sentence of an option. */
export const piecesSigns = (a: Atom, b: Atom, { typeOf }: FormTraits): Signs => ({
  'completes-option': a.shape === 'set' && a.parts.some(({ label }) => label?.text?.order === firstField(b).order - 1),
  'amid-options': firstField(b).order < lastField(a).order,
  'after-options': a.shape === 'set',
  'with-list': a.shape === 'list' || b.shape === 'list',
  amounts: /money|number|date/.test(typeOf(a)) || a.parts[0]?.piece !== undefined,
})

const ANNOUNCED: Partial<Record<Service, RegExp>> = {
  field: /field|index|criteri|column|search(by|in|type|mode|on)/,
  operator: /match|operator|^op$|cmp|compar/,
  direction: /dir|desc|asc/,
}

/** Whether its label or its name says what it does. */
export const announces = (atom: Atom, service: Service): boolean =>
  Boolean(
    ANNOUNCED[service]?.test(firstField(atom).code.key) ||
      (service === 'field' && atom.label?.phrase.endsWith('fieldLabel')) ||
      (service === 'operator' && atom.label?.phrase.is('modeLabel')),
  )

/** How well a helper suits the control that takes the value. `share` is that of its options that speak for the service. */
export function serviceSigns(helper: Atom, service: Service, share: number, main: Atom, setting: FormTraits): Signs {
  const { scene, boxes, typeOf } = setting
  const isWords = typeOf(main) === 'text'
  const compares = helper.offers.some((offer) => /^at-/.test(operatorOf(offer) ?? ''))
  const leads = firstField(helper).order < firstField(main).order
  const inLine = sameLine(firstField(helper).rect, firstField(main).rect)
  const word = main.label?.phrase.tokens.find((token) => token.length > 2 || token >= '\u3400')?.slice(0, 5)
  return {
    'options-fit': share,
    'several-fit': share * helper.offers.length > 1.5,
    'many-options': Math.log(Math.max(1, helper.offers.length / 2)),
    announced: share > 0 && announces(helper, service),
    'caption-of-mode': helper.label?.phrase.is('modeLabel'),
    'in-line-with-value': inLine,
    leads,
    'leads-from-above': leads && !inLine,
    'lone-checkbox': helper.shape === 'toggle',
    'offers-connectors': helper.offers.some((offer) => offer.is('connector')),
    'for-words': isWords && !compares,
    'for-amount': !isWords && typeOf(main) !== 'enum' && (compares || service !== 'operator'),
    'for-list': main.shape !== 'box',
    'only-box': boxes.length === 1 && boxes[0] === main,
    'under-last-box': !inLine && !leads && boxes.length > 1 && boxes.at(-1) === main,
    'repeats-label':
      word !== undefined && [helper.label?.phrase, ...helper.offers].some((it) => it?.key.includes(word)),
    sorts: roleOf(service === 'direction' ? main : helper, scene) === 'sort',
  }
}
