import { buffer } from 'node:stream/consumers'
import type { Input, ReadProblem } from '../../src/sources/input.js'
import { DEFAULT_READ_LIMITS, type ReadLimits } from '../../src/sources/limits.js'
import { Unpacker } from '../../src/sources/unpacker.js'

export interface Unpacked {
  /** Contents by name, as Latin-1 so that every byte survives. */
  readonly files: Record<string, string>
  readonly problems: ReadProblem[]
}

export function inputOf(content: string | Uint8Array, { chunkBytes = 64 * 1024, thenFail = '' } = {}): Input {
  const bytes = Buffer.from(content)
  return {
    name: 'in',
    async *open() {
      for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes)
      if (thenFail) throw new Error(thenFail)
    },
  }
}

export function unpackerWith(limits: Partial<ReadLimits>): Unpacker {
  return new Unpacker({ ...DEFAULT_READ_LIMITS, ...limits })
}

export async function unpack(source: Input | string | Uint8Array, unpacker = new Unpacker()): Promise<Unpacked> {
  const input = typeof source === 'object' && 'open' in source ? source : inputOf(source)
  const files: Record<string, string> = {}
  const problems: ReadProblem[] = []
  for await (const file of unpacker.unpack(input, (problem) => problems.push(problem))) {
    files[file.name] = (await buffer(file.bytes)).toString('latin1')
  }
  return { files, problems }
}

export const unread = (message: string): ReadProblem => ({ message, leftUnread: true })
export const harmless = (message: string): ReadProblem => ({ message, leftUnread: false })
