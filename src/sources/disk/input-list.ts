import { type BigIntStats, createReadStream } from 'node:fs'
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

const SMALLEST_READ_BYTES = 64 * 1024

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
    // Every read allocates this much, which adds up over thousands of small files.
    const highWaterMark = Math.min(Math.max(Number(stats.size), SMALLEST_READ_BYTES), CHUNK_BYTES)
    this.add(identityOf(file), {
      name,
      open: () => createReadStream(path, { highWaterMark }),
      ...(stats.isFile() && { path }),
      ...(discovered && { discovered }),
    })
  }

  found(): FoundInputs {
    return { inputs: [...this.inputs.values()], problems: this.problems }
  }
}

/** Equal for all paths to one file. Some network file systems have no inode numbers. */
export function identityOf({ path, stats }: DiskFile): string {
  return stats.ino === 0n ? path : `${stats.dev}:${stats.ino}`
}
