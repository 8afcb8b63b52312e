import { type BigIntStats, closeSync, createReadStream, openSync, readSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { CHUNK_BYTES } from '../byte-reader.js'
import type { Input, ReadProblem } from '../input.js'

export interface FoundInputs {
  inputs: Input[]
  problems: ReadProblem[]
}

export interface DiskFile {
  readonly path: string
  readonly stats: BigIntStats
}

/** Gathers inputs in order, each file once, however many paths and links lead to it. */
export class InputList {
  readonly problems: ReadProblem[] = []
  private readonly inputs = new Map<string, Input>()

  add(identity: string, input: Input): void {
    const earlier = this.inputs.get(identity)
    // A file that is also asked for by name is no longer merely discovered.
    if (!earlier || (earlier.discovered && !input.discovered)) this.inputs.set(identity, input)
  }

  addFile(file: DiskFile, { name, discovered }: { name: string; discovered: boolean }): void {
    const { path, stats } = file
    const size = stats.isFile() ? Number(stats.size) : undefined
    this.add(fileIdOf(file), {
      name,
      // Pipes and the files of /proc give no size, whatever they hold.
      open: () => (size ? chunksOf(path, size) : createReadStream(path, { highWaterMark: CHUNK_BYTES })),
      ...(size !== undefined && { path, size }),
      ...(discovered && { discovered }),
    })
  }

  found(): FoundInputs {
    return { inputs: [...this.inputs.values()], problems: this.problems }
  }
}

/** Equal for all paths to one file. Some network file systems have no inode numbers. */
export function fileIdOf({ path, stats }: DiskFile): string {
  return stats.ino === 0n ? path : `${stats.dev}:${stats.ino}`
}

/** Trips to the thread pool would cost more than the reads. */
async function* chunksOf(path: string, size: number): AsyncGenerator<Buffer> {
  const descriptor = openSync(path, 'r')
  try {
    // A small file gets a small buffer. One byte more than is expected shows whether it has grown.
    for (let left = size; ;) {
      const buffer = Buffer.allocUnsafe(left < 0 ? CHUNK_BYTES : Math.min(left + 1, CHUNK_BYTES))
      const length = readSync(descriptor, buffer)
      if (length === 0) return
      yield buffer.subarray(0, length)
      left -= length
      // Timers, downloads and the garbage collector all need turns of the event loop.
      await setImmediate()
    }
  } finally {
    closeSync(descriptor)
  }
}
