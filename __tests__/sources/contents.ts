import { createHash } from 'node:crypto'

/** Bytes that do not compress, the same on every run. */
export function noise(length: number): Buffer {
  return createHash('shake256', { outputLength: length }).digest()
}

/** A log that compresses about as badly as a real one. */
export function logOf(lines: number): string {
  const ids = noise(lines * 8)
  return Array.from({ length: lines }, (_, n) => `step ${n}: pulled ${ids.toString('hex', n * 8, n * 8 + 8)}\n`).join(
    '',
  )
}

export function withByte(bytes: Buffer, index: number, change: (byte: number) => number): Buffer {
  const copy = Buffer.from(bytes)
  copy.writeUInt8(change(copy.readUInt8(index)), index)
  return copy
}

export const flipped = (bytes: Buffer, index: number): Buffer => withByte(bytes, index, (byte) => byte ^ 1)
