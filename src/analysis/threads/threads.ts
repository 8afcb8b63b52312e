import { setImmediate } from 'node:timers/promises'
import { MIB } from '../../basics/bytes.js'
import type { Config } from '../../config/config.js'
import { collect } from '../../diagnosis/collect/collect.js'
import type { Vocabulary } from '../../diagnosis/collect/vocabulary.js'
import type { Input } from '../../sources/input.js'
import { Demand, PAYS_FOR_A_WORKER } from './demand.js'
import { ScanWorker, type Submitted } from './scan-worker.js'
import { Signal } from './signal.js'
import type { ScanTask } from './task.js'

export interface Workers {
  /** The URL of the bundle, whose entry point calls `serveScans` in a worker. */
  readonly entry: string
  /** How many may start, beside the main thread. */
  readonly max: number
}

type Bytes = AsyncIterable<Uint8Array>

/** So much of a file is read to learn its size. A longer one is taken to be long enough to pay for a worker. */
const LOOK_AHEAD_BYTES = 4 * MIB
/** Keeps a worker busy through the main thread's other work. */
const SPARE_BACKLOG_BYTES = MIB

/**
 * Decides which thread scans each file, and starts workers as the input grows to pay for them.
 * The main thread reads all the bytes, and scans a file itself when the workers have enough to do meanwhile.
 */
export class Threads {
  private readonly workers: ScanWorker[] = []
  private started = 0
  private readonly demand = { expected: new Demand(), seen: new Demand() }
  private readonly changed = new Signal()
  private scansHere = 0

  constructor(
    private readonly config: Config,
    /** The main thread's. */
    private readonly vocabulary: () => Vocabulary,
    private readonly allowed: Workers | undefined,
  ) {}

  /** Starts early the workers that the sizes of some inputs call for. */
  expect(inputs: readonly Input[]): void {
    for (const { size = 0 } of inputs) this.demand.expected.add(size)
    this.startWorkers()
  }

  /** Reads the bytes to their end. */
  async submit(task: ScanTask, bytes: Bytes): Promise<Submitted> {
    if (!this.allowed?.max) return this.scanHere(task, bytes)
    const file = await lookAhead(bytes)
    this.demand.seen.add(file.size < LOOK_AHEAD_BYTES ? file.size : PAYS_FOR_A_WORKER)
    this.startWorkers()
    for (;;) {
      const alive = this.workers.filter(({ state }) => state !== 'stopped')
      const [idlest] = alive.filter(({ state }) => state === 'ready').sort((a, b) => a.backlog - b.backlog)
      if (idlest && idlest.backlog < file.size + SPARE_BACKLOG_BYTES) return idlest.submit(task, file.bytes)
      // Without workers nobody waits, so that a download that stalls holds up no other.
      if (alive.length === 0) return this.scanHere(task, file.bytes)
      if (this.scansHere === 0) return this.scanHere(task, withPauses(file.bytes))
      await this.changed.next()
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop()))
  }

  private startWorkers(): void {
    if (!this.allowed) return
    const { entry, max } = this.allowed
    const wanted = Math.min(max, Math.max(this.demand.expected.workers, this.demand.seen.workers))
    for (; this.started < wanted; this.started++) {
      try {
        this.workers.push(new ScanWorker(new URL(entry), this.config, this.changed))
      } catch {
        // Node's permission model may forbid workers. That costs only time.
      }
    }
  }

  private async scanHere(task: ScanTask, bytes: Bytes): Promise<Submitted> {
    this.scansHere++
    try {
      return { result: Promise.resolve(await collect(task.source, bytes, this.vocabulary(), task)) }
    } finally {
      this.scansHere--
      this.changed.raise()
    }
  }
}

/** Gives the same bytes, and their size as far as it looked. */
async function lookAhead(bytes: Bytes): Promise<{ size: number; bytes: Bytes }> {
  const source = bytes[Symbol.asyncIterator]()
  const head: Uint8Array[] = []
  let size = 0
  while (size < LOOK_AHEAD_BYTES) {
    const next = await source.next()
    if (next.done) break
    head.push(next.value)
    size += next.value.length
  }
  async function* all(): Bytes {
    for (let chunk = head.shift(); chunk; chunk = head.shift()) yield chunk
    yield* { [Symbol.asyncIterator]: () => source }
  }
  return { size, bytes: all() }
}

/** Lets the workers be heard and fed during a scan. */
async function* withPauses(bytes: Bytes): Bytes {
  for await (const chunk of bytes) {
    await setImmediate()
    yield chunk
  }
}
