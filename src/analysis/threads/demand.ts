import { availableParallelism } from 'node:os'
import { MIB } from '../../basics/bytes.js'

/** The main thread reads for all and diagnoses alone, so more would wait for it. */
const MAX_THREADS = 8
const MEMORY_FOR_A_THREAD = 256 * MIB
/** Scanning so much takes about as long as a worker takes to start and to warm up. */
export const PAYS_FOR_A_WORKER = 8 * MIB

/** One for each core but the main thread's, as far as a container's memory allows. */
export function workersForThisMachine(): number {
  const affordable = Math.floor((process.constrainedMemory() || Infinity) / MEMORY_FOR_A_THREAD)
  return Math.max(Math.min(availableParallelism(), affordable, MAX_THREADS) - 1, 0)
}

/** Says how many workers some files pay for. One thread scans a whole file, so the largest pays for none. */
export class Demand {
  private total = 0
  private largest = 0

  add(bytes: number): void {
    this.total += bytes
    this.largest = Math.max(this.largest, bytes)
  }

  get workers(): number {
    return Math.floor((this.total - this.largest) / PAYS_FOR_A_WORKER)
  }
}
