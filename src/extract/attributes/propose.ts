import type { GroupTemplate, MemberDuty } from '../../schema/vocabulary.ts'
import type { Scene } from '../layout/scene.ts'
import { type Features, scoreOf, type Weights } from '../weights.ts'
import type { Atom } from './atoms.ts'
import { endIn, ownWord, shareOf } from './clues.ts'
import { firstField, isChoices, lastField, takenTexts } from './group.ts'
import { type Joint, listName, loosenessOf, type Signs, signsAround, signsBetween } from './joints.ts'
import { OFFERED, operatorOf, type Service } from './modes.ts'
import { namedPiece, namePiece, overlap, pieceOfTwelve, suffixOf } from './pieces.ts'
import { roleOf } from './role.ts'
import * as signs from './signs.ts'
import { valueTypeOf } from './value-type.ts'

/** The atoms from `start` up to `end` as one attribute. An atom on its own scores zero. */
export interface GroupCandidate {
  start: number
  end: number
  template: GroupTemplate | 'single'
  /** One for each atom. */
  duties: MemberDuty[]
  /** The position of the first atom that takes the value. */
  main: number
  evidence: ScoredFeatures[]
}

export interface ScoredFeatures {
  about: string
  features: Features
  score: number
}

const MOST_PIECES = 6
const MOST_HELPERS = 4

/** Each of the `shared` signs has a weight for all kinds of evidence, and one more for this kind. */
export function weigh(about: string, own: Signs, shared: Signs, weights: Weights): ScoredFeatures {
  const features: Features = []
  for (const name in own) if (own[name]) features.push([`${about}: ${name}`, Number(own[name])])
  for (const name in shared)
    if (shared[name]) features.push([name, Number(shared[name])], [`${about}: ${name}`, Number(shared[name])])
  return { about, features, score: scoreOf(features, weights) }
}

/** A checkbox can turn a mode on, as "Exact match" does. One that says "Includes breakfast" is a condition. */
const isModeOrOrder = ({ offers }: Atom, service: Service): boolean =>
  service === 'direction' ||
  (service === 'operator' && offers.some((offer) => !/contains|at-|between/.test(operatorOf(offer) ?? '')))

function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => known.get(key) ?? (known.set(key, find(key)).get(key) as Value)
}

/** Proposes the groups that the templates allow, however unlikely: the weights decide among them. */
export class Proposer {
  private readonly atoms: Atom[]
  private readonly weights: Weights
  private readonly setting: signs.FormTraits
  private readonly between: (at: number) => Signs

  constructor(atoms: Atom[], scene: Scene, weights: Weights) {
    const taken = takenTexts(atoms)
    const typeOf = remembered((atom: Atom) => valueTypeOf(atom, scene))
    const travel =
      atoms.some(({ label, offers }) => label?.phrase.has('journey') || offers[0]?.is('journey')) ||
      scene.buttons.some(({ control }) => scene.page.phrase(control.caption).has('journey'))
    this.atoms = atoms
    this.weights = weights
    this.setting = { scene, typeOf, travel, boxes: atoms.filter((it) => it.shape === 'box' && typeOf(it) === 'text') }
    this.between = remembered((at) => signsBetween(atoms, at, taken, scene))
  }

  /** By the position of their first atom. */
  candidates(): GroupCandidate[][] {
    const { atoms } = this
    const values: GroupCandidate[][] = []
    const chart: GroupCandidate[][] = []
    const ranges: GroupCandidate[][] = []
    for (let at = atoms.length - 1; at >= 0; at--) {
      const single: GroupCandidate = {
        start: at,
        end: at + 1,
        template: 'single',
        duties: ['value'],
        main: at,
        evidence: [],
      }
      const own = [single, ...(isChoices(this.atom(at)) ? this.sets(at) : []), ...this.splitValues(single)]
      values[at] = own
      ranges[at] = own.flatMap((min) => (values[min.end] ?? []).flatMap((max) => this.range(min, max)))
      const withBuckets = [
        ...own.flatMap((set) => (ranges[set.end] ?? []).flatMap((range) => this.buckets(set, range))),
        ...(ranges[at] ?? []).flatMap((range) => (values[range.end] ?? []).flatMap((set) => this.buckets(set, range))),
      ]
      const cores = own.concat(ranges[at] ?? [])
      // The loop goes on to the groups that it adds, so that a value gets several helpers.
      for (const core of cores) cores.push(...this.helped(core, core.end))
      chart[at] = cores.concat(
        withBuckets,
        (chart[at + 1] ?? []).flatMap((core) => this.helped(core, at)),
      )
    }
    return chart.map((candidates) => candidates.map((candidate) => this.whole(candidate)))
  }

  private atom(at: number): Atom {
    return this.atoms[at] as Atom
  }

  /** The evidence for a joint between the atom at a position and the one before it. */
  private joint(joint: Joint, at: number, own: Signs): ScoredFeatures {
    return weigh(joint, own, this.between(at - 1), this.weights)
  }

  private whole(candidate: GroupCandidate): GroupCandidate {
    const { template, start, end, evidence } = candidate
    if (template === 'single') return candidate
    const own = template === 'set' ? signs.wholeSetSigns(this.atoms.slice(start, end), this.setting) : {}
    const around = signsAround(this.atoms, start, end, this.setting.scene)
    return { ...candidate, evidence: [...evidence, weigh(`whole ${template}`, own, around, this.weights)] }
  }

  private readonly setJoint = remembered((at: number) =>
    this.joint('set', at, signs.setSigns(this.atom(at - 1), this.atom(at))),
  )

  /** The stretches of options that hold together better than they hold to their neighbours, by any of these measures. */
  private sets(start: number): GroupCandidate[] {
    const { atoms } = this
    const apart = (a: Atom, b: Atom): boolean => a.run !== b.run
    const measures: ((a: Atom, b: Atom) => number | boolean)[] = [
      apart,
      (a, b) => loosenessOf(a, b, this.setting.scene),
      (a, b) => listName(lastField(a)) !== listName(firstField(b)),
      (a, b) => apart(a, b) || signs.asksYesOrNo(a) || signs.asksYesOrNo(b),
      (a, b) => apart(a, b) || firstField(a).control.switch !== firstField(b).control.switch,
    ]
    const kindOf = (atom: Atom | undefined) => atom?.run && firstField(atom).control.type
    const ends = new Set<number>()
    for (const measure of measures) {
      const gapAt = (at: number): number =>
        kindOf(atoms[at]) === kindOf(atoms[at - 1]) ? Number(measure(this.atom(at - 1), this.atom(at))) : Infinity
      for (let end = start + 1, outer = gapAt(start), inner = gapAt(end); inner < outer; ) {
        const next = gapAt(++end)
        if (next > inner) ends.add(end)
        inner = Math.max(inner, next)
      }
    }
    return [...ends].map((end) => {
      const evidence = Array.from({ length: end - start - 1 }, (_, at) => this.setJoint(start + at + 1))
      return { start, end, template: 'set', duties: new Array(end - start).fill('value'), main: start, evidence }
    })
  }

  /** One value in several controls: a date, a name, or pieces of another kind. */
  private splitValues(single: GroupCandidate): GroupCandidate[] {
    const { atoms, setting } = this
    const { start } = single
    const isName = (atom: Atom): boolean => atom.shape === 'box' && Boolean(ownWord(atom, setting.scene, namePiece))
    const goesOn: Record<'date' | 'name' | 'pieces', (a: Atom, b: Atom, at: number) => Signs | false> = {
      date: (a, b, at) => {
        const piece = pieceAt(atoms, at)
        const earlier = atoms.slice(start, at).map((_, offset) => pieceAt(atoms, start + offset))
        const isNew = piece !== undefined && !earlier.some((other) => other && overlap(other, piece))
        const takesWords = a.label?.phrase.is('field') && setting.typeOf(a) === 'text'
        const follows = (a.shape === 'box' && !takesWords) || pieceAt(atoms, at - 1) !== undefined
        return isNew && follows && signs.dateSigns(a, b, pieceAt(atoms, at - 1), piece, setting)
      },
      name: (a, b) => isName(b) && isName(a) && { 'name-words': true },
      pieces: (a, b, at) =>
        a.shape !== 'toggle' &&
        !isChoices(b) &&
        (a.shape === 'set' || Boolean(this.between(at - 1)['same-line'])) &&
        !this.between(at - 1)['captions-alike'] &&
        !ownWord(b, setting.scene, endIn) &&
        // "Year" names a piece of a date, or else is a caption like any other. 年 may be the unit of the box before.
        (a.shape === 'set' || !namedPiece(b.label?.phrase) || suffixOf(lastField(a), setting.scene) !== undefined) &&
        signs.piecesSigns(a, b, setting),
    }
    const found: GroupCandidate[] = []
    for (const template of ['date', 'name', 'pieces'] as const) {
      for (let value = single; value.end < Math.min(atoms.length, start + MOST_PIECES); found.push(value)) {
        const { end, duties, evidence } = value
        const own = goesOn[template](this.atom(end - 1), this.atom(end), end)
        if (!own) break
        const joint = this.joint(template, end, own)
        value = { ...value, template, end: end + 1, duties: [...duties, 'value'], evidence: [...evidence, joint] }
      }
    }
    return found
  }

  private range(min: GroupCandidate, max: GroupCandidate): GroupCandidate[] {
    const [a, b] = [this.atom(min.start), this.atom(max.start)]
    const alike = a.shape === b.shape && min.template === max.template && min.duties.length === max.duties.length
    if (!alike || isChoices(a) || (min.template !== 'single' && min.template !== 'date')) return []
    const joint = this.joint(
      'range',
      max.start,
      signs.rangeSigns(a, b, min.template === 'date', this.between(max.start - 1), this.setting),
    )
    const duties = [...min.duties.map((): MemberDuty => 'min'), ...max.duties.map((): MemberDuty => 'max')]
    return [{ ...min, end: max.end, template: 'range', duties, evidence: [...min.evidence, ...max.evidence, joint] }]
  }

  /** A facet offers ready-made ranges together with two boxes. */
  private buckets(set: GroupCandidate, range: GroupCandidate): GroupCandidate[] {
    const options = this.atom(set.start)
    const share =
      set.template === 'set' || (set.template === 'single' && options.shape === 'set') ? signs.numberShare(options) : 0
    if (share === 0) return []
    const [a, b] = set.start < range.start ? [set, range] : [range, set]
    const evidence = [...a.evidence, ...b.evidence, this.joint('buckets', b.start, { 'options-fit': share })]
    return [{ ...range, start: a.start, end: b.end, duties: a.duties.concat(b.duties), evidence }]
  }

  /** What the atom at a position might do for a neighbour, and the share of its options that speak for it. */
  private readonly services = remembered((at: number): [Service, number][] => {
    const atom = this.atom(at)
    if (atom.shape === 'box') return []
    const opening = this.setting.scene.page.phrase(firstField(atom).control.options?.[0]?.text ?? '')
    return OFFERED.flatMap(([service, fits]): [Service, number][] => {
      const share = shareOf(atom, fits)
      if (atom.shape === 'toggle') return share && isModeOrOrder(atom, service) ? [[service, share]] : []
      if (service === 'direction' && atom.offers.length > 2) return []
      // "Search in" may stand over a shop's departments too.
      return share || (signs.announces(atom, service) && !opening.has('category')) ? [[service, share]] : []
    })
  })

  /** The group with the atom just before or after it as a helper, in each way that this can be. */
  private helped(core: GroupCandidate, at: number): GroupCandidate[] {
    const helper = this.atoms[at]
    const main = this.atom(core.main)
    const { duties, template } = core
    const helpers = duties.filter((duty) => !/value|min|max/.test(duty)).length
    if (!helper || main.shape === 'toggle' || template === 'pieces' || helpers >= MOST_HELPERS) return []
    const leads = at < core.start
    const services = this.services(at).slice()
    // In a row of field, operator and value, the field may be called anything, or be a checkbox that turns the row on.
    const opensRow = leads && duties[0] === 'operator'
    if (opensRow && helper.shape === 'list' && !services.some(([it]) => it === 'field')) services.push(['field', 0])
    if (leads && helper.shape === 'toggle' && (opensRow || duties[0] === 'field')) services.push(['switch', 0])
    return services.flatMap(([service, share]) => {
      if (duties.includes(service) && (helper.shape !== 'toggle' || service === 'switch')) return []
      if (
        service === 'direction'
          ? main.shape === 'box' || roleOf(main, this.setting.scene) === 'paging'
          : isChoices(main)
      )
        return []
      const own = { ...signs.serviceSigns(helper, service, share, main, this.setting), 'opens-row': opensRow }
      const all: MemberDuty[] = leads ? [service, ...duties] : [...duties, service]
      const isRow = all.includes('switch') || (all.includes('field') && all.includes('operator'))
      return {
        start: Math.min(at, core.start),
        end: Math.max(at + 1, core.end),
        template: all.includes('direction') ? 'sort' : isRow ? 'row' : all.includes('min') ? 'range' : 'helped',
        duties: all,
        main: core.main,
        evidence: [...core.evidence, this.joint(service, leads ? at + 1 : at, own)],
      }
    })
  }
}

export function pieceAt(atoms: Atom[], at: number) {
  const pieceOf = (position: number) => atoms[position]?.parts[0]?.piece
  return pieceOf(at) ?? pieceOfTwelve(firstField(atoms[at] as Atom).control.options, pieceOf(at - 1), pieceOf(at + 1))
}
