import { EventEmitter, on } from 'node:events'

/** Await it for the whole, or iterate over it for each row as it is read. Leaving the loop early stops the work. */
export type RowStream<Row, Whole> = Promise<Whole> & AsyncIterable<Row>

/** `faultOf` gives the error with which a loop ends, since whoever only iterates sees no status. */
export function rowStream<Row, Whole>(
  work: (emit: (rows: Row[]) => void, stopped: AbortSignal) => Promise<Whole>,
  faultOf: (whole: Whole) => Error | undefined,
): RowStream<Row, Whole> {
  const [events, stopping] = [new EventEmitter(), new AbortController()]
  const batches = on(events, 'rows')
  const whole = work((rows) => events.emit('rows', rows), stopping.signal)
  const ended = whole.catch(() => {}).then(() => events.emit('rows'))
  return Object.assign(whole, {
    async *[Symbol.asyncIterator]() {
      try {
        for await (const [rows] of batches) {
          if (!rows) break
          yield* rows as Row[]
        }
        const fault = faultOf(await whole)
        if (fault) throw fault
      } finally {
        stopping.abort()
        await ended
      }
    },
  })
}
