import { HeldKeywords } from './keywords.js'
import { Prefilter } from './prefilter.js'
import type { LogRecord } from './record.js'
import { scan, type Flag } from './scan.js'
import { shapeOf } from './shape.js'

// A Bloom filter of 4 MB. With a million shapes in it, it takes fewer than one new shape in a thousand for a known one.
const BITS = 2 ** 25
const HASH_SEEDS = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b]
const MAX_RECORDS = 1_000_000

/** The versions that a log gives of each thing, by the thing's kind and name. */
export type Versions = Map<string, Set<string>>

export interface VersionReader {
  readonly keywords: readonly string[]
  /** Adds what a record says. Only a record with one of the keywords says anything. */
  read(record: LogRecord, versions: Versions): void
}

/** What a baseline knows, as plain data. Threads share its bits. */
export interface Learnt {
  readonly versions: Versions
  readonly bits: Uint8Array
}

/** The shapes of the lines that a job prints when it passes, and the versions that it uses. */
export class Baseline {
  /** Empty if the log is another job's, whose versions say nothing of what has moved. */
  readonly versions: Versions
  private readonly bits: Uint8Array
  private everyRecord: Prefilter<Flag> | undefined
  private records = 0

  constructor(
    readonly learnt: Learnt = { versions: new Map(), bits: new Uint8Array(new SharedArrayBuffer(BITS / 8)) },
  ) {
    this.versions = learnt.versions
    this.bits = learnt.bits
  }

  get isEmpty(): boolean {
    return this.records === 0
  }

  get isFull(): boolean {
    return this.records >= MAX_RECORDS
  }

  /** All its files must be learnt with the same reader. */
  async learn(bytes: AsyncIterable<Uint8Array>, versionReader?: VersionReader): Promise<void> {
    const keywords = [...new Set(versionReader?.keywords)]
    this.everyRecord ??= new Prefilter(keywords, (words) => ({ held: new HeldKeywords(words), isWanted: true }))
    await scan(bytes, this.everyRecord, {
      visit: (record) => {
        versionReader?.read(record, this.versions)
        if (this.isFull) return
        this.records++
        for (const bit of bitsOf(record.text)) this.bits[bit >>> 3] = (this.bits[bit >>> 3] ?? 0) | (1 << (bit & 7))
      },
      finish: () => undefined,
    })
  }

  has(text: string): boolean {
    return bitsOf(text).every((bit) => ((this.bits[bit >>> 3] ?? 0) & (1 << (bit & 7))) !== 0)
  }
}

// "0 failures" and "3 failures" are not one shape here, nor are statuses 200 and 503.
const TELLING_NUMBER = /(?<![\w.:/-])(?:0|[45]\d\d)(?![\w/-]|[.:,]\d| ?[kKMG]?i?B\b| ?ms\b)/g

function bitsOf(text: string): number[] {
  const shape = shapeOf(text.replace(TELLING_NUMBER, (number) => (number === '0' ? 'none' : 'status')))
  return HASH_SEEDS.map((seed) => {
    let hash = seed
    for (let at = 0; at < shape.length; at++) hash = Math.imul(hash ^ shape.charCodeAt(at), 0x01000193)
    return ((hash ^ (hash >>> 15)) >>> 0) % BITS
  })
}
