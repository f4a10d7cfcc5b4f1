import { type AST, RegExpParser } from '@eslint-community/regexpp'

const LONGEST_PATTERN = 4000
const MOST_STEPS = 200_000

class Undecided extends Error {}

/**
 * Follows all ways through the pattern at once, as sets of positions in the text. The engine's own backtracking would
 * take years over `(a+)+b`, and cannot be interrupted.
 */
function matchesWhole(pattern: AST.Pattern, text: string): boolean {
  const characters = [...text]
  let steps = 0
  const isWordAt = (at: number) => /\w/.test(characters[at] ?? '')

  function throughAny(alternatives: AST.Alternative[], starts: number[]): number[] {
    const ends = alternatives.flatMap(({ elements }) => elements.reduce((from, it) => through(it, from), starts))
    return [...new Set(ends)]
  }

  function repeat({ element, min, max }: AST.Quantifier, starts: number[]): number[] {
    let front = starts
    for (let times = 0; times < min && front.length; times++) front = through(element, front)
    const reached = new Set(front)
    for (let times = min; times < max && front.length; times++) {
      front = through(element, front).filter((at) => !reached.has(at))
      for (const at of front) reached.add(at)
    }
    return [...reached]
  }

  function holdsAt(assertion: AST.Assertion, at: number): boolean {
    switch (assertion.kind) {
      case 'start':
        return at === 0
      case 'end':
        return at === characters.length
      case 'word':
        return (isWordAt(at - 1) !== isWordAt(at)) !== assertion.negate
      case 'lookahead':
        return throughAny(assertion.alternatives, [at]).length > 0 !== assertion.negate
      default:
        return throughAny(assertion.alternatives, [...Array(at + 1).keys()]).includes(at) !== assertion.negate
    }
  }

  function through(node: AST.Element, starts: number[]): number[] {
    steps += starts.length + 1
    if (steps > MOST_STEPS || node.type === 'Backreference' || (node.type === 'Group' && node.modifiers))
      throw new Undecided()
    if (node.type === 'Quantifier') return repeat(node, starts)
    if (node.type === 'Assertion') return starts.filter((at) => holdsAt(node, at))
    if (node.type === 'Group' || node.type === 'CapturingGroup') return throughAny(node.alternatives, starts)
    // These classes match several characters at once.
    if (/\\q\{|\\p\{(RGI_|Basic_Emoji|Emoji_Keycap)/.test(node.raw)) throw new Undecided()
    const one = new RegExp(node.raw, 'v')
    return starts.filter((at) => one.test(characters[at] ?? '')).map((at) => at + 1)
  }

  return throughAny(pattern.alternatives, [0]).includes(characters.length)
}

/** Whether a box's `pattern` lets a text pass. Undefined if that cannot be told in bounded time. */
export function passesPattern(pattern: string, text: string): boolean | undefined {
  if (pattern.length > LONGEST_PATTERN) return undefined
  try {
    return matchesWhole(new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicodeSets: true }), text)
  } catch (error) {
    // A browser ignores a pattern that does not parse, and only the parser's errors have an index.
    return error instanceof SyntaxError && 'index' in error ? true : undefined
  }
}
