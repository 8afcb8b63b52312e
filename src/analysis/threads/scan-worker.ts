import { Worker } from 'node:worker_threads'
import { KIB, MIB } from '../../basics/bytes.js'
import { messageOf } from '../../basics/errors.js'
import type { Config } from '../../config/config.js'
import type { ScannedLog } from '../../diagnosis/job-log.js'
import { fromPortable, type PortableLog } from '../../diagnosis/portable-log.js'
import { CHUNK_BYTES } from '../../sources/byte-reader.js'
import { SEMI_SPACE_MEGABYTES } from '../v8-settings.js'
import { ROLE, type Order, type Reply, type WorkerData } from './messages.js'
import type { Signal } from './signal.js'
import type { ScanTask } from './task.js'

/** A file whose bytes have been read, though its scan may still be under way. An error says why it was lost. */
export interface Submitted {
  readonly result: Promise<ScannedLog | Error>
}

/** So much may wait for one worker. */
const MAX_BACKLOG_BYTES = 4 * MIB
/** Beginning and ending a file takes about as long as scanning so many bytes. */
const FILE_BYTES = 16 * KIB
/** V8 counts a third semi-space, for large objects. */
const YOUNG_MEGABYTES = 3 * SEMI_SPACE_MEGABYTES

/** The main thread's end of one worker. */
export class ScanWorker {
  /** It is `receiving` until it has been sent the end of a file. */
  state: 'starting' | 'ready' | 'receiving' | 'stopped' = 'starting'
  /** How many bytes it has been sent and has yet to scan. */
  backlog = 0
  private readonly thread: Worker
  private readonly pending = new Map<number, (log: PortableLog | Error) => void>()
  private lastId = 0
  private lastBaseline: ScanTask['baseline']

  /** `changed` is raised when its state or its backlog changes. */
  constructor(
    entry: URL,
    private readonly config: Config,
    private readonly changed: Signal,
  ) {
    const workerData: WorkerData = { role: ROLE, configFile: config.file }
    this.thread = new Worker(entry, { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES } })
    this.thread.on('message', this.receive.bind(this))
    this.thread.on('error', this.lose.bind(this))
    this.thread.on('messageerror', this.lose.bind(this))
    this.thread.on('exit', (code) => {
      this.lose(`it exited with ${code}`)
    })
    // It keeps the process alive only while it has work.
    this.thread.unref()
  }

  /** Only for one that is ready. */
  async submit({ baseline, ...task }: ScanTask, bytes: AsyncIterable<Uint8Array>): Promise<Submitted> {
    const id = ++this.lastId
    const reply = new Promise<PortableLog | Error>((resolve) => this.pending.set(id, resolve))
    this.change('ready', 'receiving')
    this.backlog += FILE_BYTES
    this.thread.ref()
    if (baseline !== this.lastBaseline) this.send({ kind: 'baseline', learnt: baseline?.learnt })
    this.lastBaseline = baseline
    this.send({ kind: 'begin', id, task })
    for await (const chunk of bytes) await this.sendChunk(chunk)
    this.send({ kind: 'end' })
    this.change('receiving', 'ready')
    return {
      result: reply.then((log) => (log instanceof Error ? log : fromPortable(log, this.config.rules, baseline))),
    }
  }

  async stop(): Promise<void> {
    await this.thread.terminate()
  }

  private async sendChunk(chunk: Uint8Array): Promise<void> {
    for (let start = 0; start < chunk.length && this.state !== 'stopped'; start += CHUNK_BYTES) {
      // A copy, as a chunk may share its memory with others.
      const bytes = new Uint8Array(chunk.subarray(start, start + CHUNK_BYTES))
      this.backlog += bytes.length
      this.send({ kind: 'chunk', bytes }, [bytes.buffer])
      while (this.isFull) await this.changed.next()
    }
  }

  private get isFull(): boolean {
    return this.backlog > MAX_BACKLOG_BYTES && this.state !== 'stopped'
  }

  private send(order: Order, moved: ArrayBuffer[] = []): void {
    this.thread.postMessage(order, moved)
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'progress') this.backlog -= reply.bytes
    else if (reply.kind === 'result') this.settle(reply.id, reply.log)
    else this.change('starting', 'ready')
    this.changed.raise()
  }

  private change(from: this['state'], to: this['state']): void {
    if (this.state === from) this.state = to
    this.changed.raise()
  }

  private settle(id: number, log: PortableLog | Error): void {
    this.pending.get(id)?.(log)
    this.pending.delete(id)
    this.backlog -= FILE_BYTES
    if (this.pending.size === 0) this.thread.unref()
  }

  private lose(reason: unknown): void {
    this.state = 'stopped'
    const error = new Error(`the worker thread that was scanning it stopped (${messageOf(reason)})`)
    for (const id of this.pending.keys()) this.settle(id, error)
    this.changed.raise()
  }
}
