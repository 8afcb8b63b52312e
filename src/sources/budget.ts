import { LimitReached, type ReadLimits } from './limits.js'

type Bytes = AsyncIterable<Uint8Array>

// setTimeout fires at once when given more.
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** The bytes and the time that all inputs share. Each method passes a stream on until a limit is reached. */
export class ReadBudget {
  private readonly deadline: number
  private bytesLeft: number

  constructor(readonly limits: ReadLimits) {
    this.deadline = performance.now() + limits.seconds * 1000
    this.bytesLeft = limits.totalBytes
  }

  /** Counts the bytes toward the total. */
  async *charged(bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      const allowed = Math.min(chunk.length, this.bytesLeft)
      this.bytesLeft -= allowed
      if (allowed > 0) yield chunk.subarray(0, allowed)
      if (allowed < chunk.length) throw new LimitReached('totalBytes', this.limits)
    }
  }

  /** Holds this one stream to a limit, without counting it toward the total. */
  async *capped(bytes: Bytes, limit: 'fileBytes' | 'totalBytes'): Bytes {
    let left = this.limits[limit]
    for await (const chunk of bytes) {
      if (left > 0) yield chunk.subarray(0, left)
      left -= chunk.length
      if (left < 0) throw new LimitReached(limit, this.limits)
    }
  }

  /** Looks at the clock between chunks, which is enough for a stream that is computed. */
  async *timed(bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      this.checkClock()
      yield chunk
    }
  }

  /** Opens a stream from outside, and gives it up at the deadline even if it has stalled. */
  async *watched(open: () => Bytes): Bytes {
    this.checkClock()
    const source = open()[Symbol.asyncIterator]()
    try {
      for (;;) {
        const next = await this.beforeDeadline(source.next())
        if (next.done) return
        yield next.value
      }
    } finally {
      // Not awaited: a stalled source does not answer this either.
      source.return?.().catch(() => undefined)
    }
  }

  checkClock(): void {
    if (performance.now() >= this.deadline) throw new LimitReached('seconds', this.limits)
  }

  private beforeDeadline<T>(pending: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        reject(new LimitReached('seconds', this.limits))
      }
      const timer = setTimeout(giveUp, Math.min(Math.max(this.deadline - performance.now(), 0), MAX_TIMEOUT_MS))
      pending
        .finally(() => {
          clearTimeout(timer)
        })
        .then(resolve, reject)
    })
  }
}
