import { InputError } from '../../schema/input-error.ts'
import { type HowNet, parseDefinition } from './hownet.ts'

const DEEPEST = 100
const MOST_SENSES = 60
const SEMEME_LINE = /^(\d+)\s+(\S+\|\S+)\s+(\d+)$/
const PART_OF_SPEECH = /^[A-Z]+$/

/** The lines that hold anything, with their numbers. Files from DOS end in Ctrl-Z. */
function* filledLines(text: string): Generator<[line: string, number: number]> {
  for (const [position, line] of text.split(/\r\n?|\n/).entries()) {
    const filled = line.replace('\x1a', '').trim()
    if (filled) yield [filled, position + 1]
  }
}

function readSememes(text: string): Map<string, string[]> {
  const nodes = new Map<number, { name: string; parent: number }>()
  for (const [line, number] of filledLines(text)) {
    const [, id, name, parent] = SEMEME_LINE.exec(line) ?? []
    if (!name)
      throw new InputError(
        `HowNet's sememe tree, line ${number}: expected a number, a sememe such as event|事件, and its parent's number.`,
      )
    nodes.set(Number(id), { name, parent: Number(parent) })
  }
  if (!nodes.size) throw new InputError("HowNet's sememe tree is empty.")

  const lineages = new Map<string, string[]>()
  for (const [id, node] of nodes) {
    const lineage = [node.name]
    // A root is its own parent.
    for (let [at, { parent }] = [id, node]; parent !== at; ) {
      const above = nodes.get(parent)
      if (!above) throw new InputError(`HowNet's sememe tree has no sememe ${parent}, which is the parent of ${at}.`)
      if (lineage.push(above.name) > DEEPEST)
        throw new InputError(`HowNet's sememe tree: the parents of ${id} loop, or are more than ${DEEPEST}.`)
      ;[at, parent] = [parent, above.parent]
    }
    if (!lineages.has(node.name)) lineages.set(node.name, lineage)
  }
  return lineages
}

function readGlossary(text: string): Map<string, string[]> {
  const glossary = new Map<string, string[]>()
  for (const [line, number] of filledLines(text)) {
    const fields = line.split(/\s+/)
    const tag = fields.findLastIndex((field, at) => at > 0 && at < fields.length - 1 && PART_OF_SPEECH.test(field))
    if (tag < 0)
      throw new InputError(
        `HowNet's glossary, line ${number}: expected a word, its part of speech such as N, and its sememes.`,
      )
    const word = fields.slice(0, tag).join(' ').toLowerCase()
    const senses = glossary.get(word) ?? []
    if (senses.length < MOST_SENSES) senses.push(fields.slice(tag + 1).join(''))
    glossary.set(word, senses)
  }
  if (!glossary.size) throw new InputError("HowNet's glossary is empty.")
  return glossary
}

/** Reads the texts of glossary.dat and WHOLE.DAT. */
export function readHowNet(glossaryText: string, sememeTreeText: string): HowNet {
  const lineages = readSememes(sememeTreeText)
  const glossary = readGlossary(glossaryText)
  return {
    wordCount: glossary.size,
    definitions: (word) => glossary.get(word)?.map(parseDefinition) ?? [],
    lineage: (sememe) => lineages.get(sememe),
  }
}
