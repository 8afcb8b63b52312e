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

/** The scans of several files may be under way at once, each with its own `id`. */
export type Order = { readonly id: number } & (
  | { readonly kind: 'begin'; readonly task: Omit<ScanTask, 'baseline'>; readonly baseline: Learnt | undefined }
  | { readonly kind: 'chunk'; readonly bytes: Uint8Array }
  | { readonly kind: 'end' }
)

export type Reply =
  | { readonly kind: 'ready' }
  | { readonly kind: 'progress'; readonly bytes: number }
  | { readonly kind: 'result'; readonly id: number; readonly log: PortableLog }
