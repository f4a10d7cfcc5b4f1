import { type Label, type Pairing, setTarget } from '../labels/target.ts'
import { capitalised, namesForm } from '../labels/wording.ts'
import type { Scene } from '../layout/scene.ts'
import type { Weights } from '../weights.ts'
import { type Atom, textsOf } from './atoms.ts'
import { subjectOf } from './clues.ts'
import { firstField, type Group, lastField, mainField, takenTexts } from './group.ts'
import { captionOf } from './joints.ts'
import { type ScoredFeatures, weigh } from './propose.ts'

/** A group of several atoms. */
export interface Joined {
  group: Group
  members: Atom[]
}

/** A caption that a group might have. Having none scores zero. */
export interface CaptionCandidate {
  label: Label
  evidence: ScoredFeatures
}

/** What the ends or the pieces of a name have in common: Price of Min price, and Name of First name and Last name. */
function sharedWords({ parts, grouping }: Group, { page }: Scene): Label | undefined {
  const words = parts.flatMap(({ label, duty, field }) =>
    label && (duty === 'min' || duty === 'max' || grouping?.template === 'name') && field ? label : [],
  )
  const [first, second] = words
  const word = words.find(subjectOf)
  const text =
    grouping?.template === 'name'
      ? first?.phrase.tokens.find((token) => second?.phrase.tokens.includes(token))
      : subjectOf(word)
  return word && text && text.length > 1 ? { ...word, phrase: page.phrase(capitalised(text)) } : undefined
}

function captionsOf(
  { group, members }: Joined,
  over: Label | undefined,
  scene: Scene,
  weights: Weights,
): CaptionCandidate[] {
  const captions: CaptionCandidate[] = []
  const words = group.parts.map(({ label }) => label?.phrase)
  const offer = (about: string, label: Label | undefined, atom?: Atom): void => {
    if (!label) return
    const { phrase, text } = label
    const signs = {
      any: true,
      drawn: text !== undefined && !text.source.unseen,
      'also-over': atom && text !== undefined && text === over?.text,
      first: atom === members[0],
      'of-value': atom && firstField(atom) === mainField(group),
      'of-switch': atom && group.parts[0]?.duty === 'switch' && atom === members[0],
      'of-option': atom?.shape === 'toggle' && label === atom.label,
      'of-list': atom?.shape === 'list' && !text,
      'own-word': atom && words.includes(phrase),
      'of-form': namesForm(phrase),
      'after-group': text && text.order > lastField(group).order,
      filler: phrase.is('filler'),
      'of-set': group.shape === 'set',
      'members-captioned': !atom && members.some(captionOf),
    }
    captions.push({ label, evidence: weigh(`caption ${about}`, signs, {}, weights) })
  }
  offer('over', over)
  // Among options that are pictures, the first may have taken the caption.
  if (group.grouping?.template === 'set' && members.at(-1)?.offers.length) return captions
  offer('shared', sharedWords(group, scene))
  for (const atom of members) offer('member', atom.label, atom)
  return captions
}

/** For each group: the text that the label model finds over it, the words that its members share, and their labels. */
export function proposeCaptions(
  joined: Joined[],
  all: Group[],
  scene: Scene,
  pair: Pairing,
  weights: Weights,
): CaptionCandidate[][] {
  // A whole run of options has competed for its caption already.
  const wholeRun = ({ group, members }: Joined) =>
    group.shape === 'set' && members.every(({ run }) => run?.fields.length === group.parts.length)
      ? members[0]?.run
      : undefined
  const taken = takenTexts(all)
  for (const text of textsOf(joined.map((it) => wholeRun(it)?.caption))) taken.add(text)
  const targets = joined.map((it) => {
    const { parts } = it.group
    const fields = parts.map(({ field }) => field)
    return wholeRun(it) ? undefined : setTarget(fields, textsOf(parts.map(({ label }) => label)), scene)
  })
  const open = targets.filter((target) => target !== undefined)
  const over = open.length > 0 ? pair(open, scene, taken) : undefined
  return joined.map((it, at) => {
    const target = targets[at]
    return captionsOf(it, target ? over?.get(target) : wholeRun(it)?.caption, scene, weights)
  })
}
