// What the main thread and a worker say to each other.
import type { Config } from '../../config/config.js'
import type { PortableLog } from '../../diagnosis/portable-log.js'
import type { Learnt } from '../../records/baseline.js'
import type { ScanTask } from './task.js'

/** Tells our workers from those in which a host may load the library. */
export const ROLE = 'faultmark scanner'

export interface WorkerData {
  readonly role: typeof ROLE
  readonly configFile: Config['file']
}

/** A worker is sent one file at a time, and may be sent the next before it has scanned the last. */
export type Order =
  /** For the files from here on. */
  | { readonly kind: 'baseline'; readonly learnt: Learnt | undefined }
  | { readonly kind: 'begin'; readonly id: number; readonly task: Omit<ScanTask, 'baseline'> }
  | { readonly kind: 'chunk'; readonly bytes: Uint8Array }
  | { readonly kind: 'end' }

export type Reply =
  | { readonly kind: 'ready' }
  | { readonly kind: 'progress'; readonly bytes: number }
  | { readonly kind: 'result'; readonly id: number; readonly log: PortableLog }
