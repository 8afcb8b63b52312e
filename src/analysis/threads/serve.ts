// What a worker does. Workers start from the bundle's own file, so each entry point asks first whether it is one.
import { PassThrough } from 'node:stream'
import { parentPort, workerData } from 'node:worker_threads'
import { DEFAULT_CONFIG } from '../../config/config.js'
import { collect } from '../../diagnosis/collect/collect.js'
import { toPortable } from '../../diagnosis/portable-log.js'
import { Baseline } from '../../records/baseline.js'
import { ROLE, type Order, type Reply, type WorkerData } from './messages.js'
import { vocabularyOf } from './task.js'

export const isScanWorker = (workerData as Partial<WorkerData> | null | undefined)?.role === ROLE

/** Scans what the main thread sends. An error is left uncaught: it ends the worker, which the main thread reports. */
export async function serveScans(): Promise<void> {
  const { configFile } = workerData as WorkerData
  const vocabulary = vocabularyOf(
    configFile ? (await import('../../config/compile.js')).compile(configFile) : DEFAULT_CONFIG,
  )
  let baseline: Baseline | undefined
  let inbox: PassThrough | undefined

  async function begin({ id, task }: Extract<Order, { kind: 'begin' }>): Promise<void> {
    inbox = new PassThrough({ objectMode: true })
    const log = await collect(task.source, withProgress(inbox), vocabulary, { ...task, baseline })
    reply({ kind: 'result', id, log: toPortable(log) })
  }

  parentPort?.on('message', (order: Order) => {
    if (order.kind === 'baseline') baseline = order.learnt && new Baseline(order.learnt)
    else if (order.kind === 'begin') begin(order).catch(throwUncaught)
    else if (order.kind === 'chunk') inbox?.write(order.bytes)
    else inbox?.end()
  })
  reply({ kind: 'ready' })
}

async function* withProgress(chunks: AsyncIterable<Uint8Array<ArrayBuffer>>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    // It has waited so long that only a full garbage collection would free it. Moved to a new buffer, it goes sooner.
    const bytes = Buffer.from(structuredClone(chunk.buffer, { transfer: [chunk.buffer] }))
    yield bytes
    reply({ kind: 'progress', bytes: bytes.length })
  }
}

function reply(message: Reply): void {
  parentPort?.postMessage(message)
}

/** A host may have told Node to ignore rejections, and the main thread would then wait for ever. */
function throwUncaught(error: unknown): void {
  setImmediate(() => {
    throw error
  })
}
