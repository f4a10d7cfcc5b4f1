import { Converter } from 'opencc-js'
import { en } from '../../language/kind-words/en.ts'
import { germanic } from '../../language/kind-words/germanic.ts'
import { otherLanguages } from '../../language/kind-words/other-languages.ts'
import { romance } from '../../language/kind-words/romance.ts'
import { slavic } from '../../language/kind-words/slavic.ts'
import { TOPICS, type Topic, type TopicWords } from '../../language/kind-words/topic.ts'
import { zh } from '../../language/kind-words/zh.ts'
import { byHash, packTable } from '../../language/pack-table.ts'
import type { PackedTable } from '../../language/packed-table.ts'
import { words } from '../../language/words.ts'

export const toTraditional = Converter({ from: 'cn', to: 'tw' })

const traditional = (language: TopicWords): TopicWords => JSON.parse(toTraditional(JSON.stringify(language)))

/** Each term's topic. Where languages disagree on a spelling, the earlier one has it. */
export function topicsByTerm(): Map<string, Topic> {
  const topics = new Map<string, Topic>()
  for (const language of [en, zh, traditional(zh), germanic, romance, slavic, otherLanguages]) {
    for (const topic of TOPICS) {
      for (const term of language[topic]?.split('|') ?? []) {
        const key = words(term).join('')
        if (!topics.has(key)) topics.set(key, topic)
      }
    }
  }
  return topics
}

export const packTerms = (): PackedTable =>
  packTable(byHash([...topicsByTerm()].map(([term, topic]) => [term, TOPICS.indexOf(topic)])))
