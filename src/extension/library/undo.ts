import { dequal } from 'dequal/lite'
import { ASPECTS, isEmpty, withPeersAt } from '../../corrections/saved-site.ts'
import { keyOfTarget } from '../../corrections/targets.ts'
import type { SavedSite } from '../../schema/library.ts'
import { mergeSites } from './merge.ts'
import { type Edit, type LibraryWriter, write } from './write.ts'

/** Takes a change back, but nothing that was done after it. Resolves to the number of sites where that left some of it. */
export type Undo = () => Promise<number>

/** Sites that an undo has brought back. They are no copies of what was deleted while they were away. */
const restored = new Set<string>()

/** Runs a change as `write` does, and returns the function that undoes it. */
export function undoably(change: (writer: LibraryWriter) => Promise<unknown>): Promise<Undo> {
  return write(async (writer) => {
    await change(writer)
    const { edits } = writer
    const others = await writer.ids()
    return () => write((later) => undo(later, [...edits.values()], new Set([...others, ...restored])))
  })
}

async function undo(writer: LibraryWriter, edits: Edit[], others: Set<string>): Promise<number> {
  let kept = 0
  for (const { before, after } of edits) {
    const now = after && (await writer.get(after.id))
    if (!after || !now) continue
    if (before) {
      const { site, isWhole } = reverted(before, after, now)
      await writer.put(site)
      if (!isWhole) kept++
    } else if (isSame(now, after)) await writer.remove(now.id)
    else kept++
  }
  await undelete(
    writer,
    edits.flatMap(({ before, after }) => (before && !after ? before : [])),
    others,
  )
  return kept
}

async function undelete(writer: LibraryWriter, deleted: SavedSite[], others: Set<string>): Promise<void> {
  const back = await mergeSites(writer, deleted, others)
  for (const { id } of back) restored.add(id)
  // One that was saved again meanwhile has a new id, which the matches with it must follow.
  const ids = new Map(deleted.map(({ id }, at) => [id, back[at]?.id ?? id]))
  for (const id of [...ids].some(([old, id]) => old !== id) ? others : []) {
    const site = await writer.get(id)
    if (site && !isSame(site, withPeersAt(site, ids))) await writer.put(withPeersAt(site, ids))
  }
}

/** Each part of a site goes back on its own, unless it has been changed again. */
function reverted(before: SavedSite, after: SavedSite, now: SavedSite) {
  let isWhole = true
  function part<Value>(of: (site: SavedSite) => Value): Value {
    if (isSame(of(now), of(after))) return of(before)
    isWhole &&= isSame(of(before), of(after)) || isSame(of(before), of(now))
    return of(now)
  }

  const all = [before, now].flatMap(({ corrections }) => corrections.attributes)
  const attributes = [...new Map(all.map(({ target }) => [keyOfTarget(target), target]))].flatMap(([key, target]) => {
    const on = ({ corrections }: SavedSite) => corrections.attributes.find((own) => keyOfTarget(own.target) === key)
    const aspects = Object.fromEntries(ASPECTS.map((aspect) => [aspect, part((site) => on(site)?.[aspect])]))
    const { peers } = [now, before].map(on).find((own) => own?.match === aspects.match) ?? {}
    const correction = { target, ...aspects, peers }
    return isEmpty(correction) ? [] : correction
  })
  const regroupings = part((site) => site.corrections.regroupings)
  const reading = part((site) => ({ reading: site.reading, readAt: site.readAt }))
  const name = part((site) => site.corrections.name)
  const domain = part((site) => site.corrections.domain)
  return { site: { ...now, ...reading, corrections: { name, domain, regroupings, attributes } }, isWhole }
}

/** As in a file, where a property that is `undefined` is not there. */
export const isSame = (a: unknown, b: unknown): boolean =>
  dequal(JSON.parse(JSON.stringify({ value: a })), JSON.parse(JSON.stringify({ value: b })))
