import { joined } from '../basics/bytes.js'

/**
 * The size of reads and of decompressed chunks. Smaller ones cost more in hand-overs than in work. Larger ones live
 * long enough to be left for a full garbage collection, and pile up until then.
 */
export const CHUNK_BYTES = 256 * 1024
const NULS = Buffer.alloc(CHUNK_BYTES)

/**
 * A byte stream with look-ahead.
 * A failure of the source is held back until every byte before it has been read, so a cut loses nothing.
 */
export class ByteReader {
  /** How many bytes have been consumed. */
  position = 0
  private readonly source: AsyncIterator<Uint8Array>
  private buffered: Buffer = Buffer.alloc(0)
  private ended = false
  private failure?: { readonly error: unknown }

  constructor(source: AsyncIterable<Uint8Array>) {
    this.source = source[Symbol.asyncIterator]()
  }

  /** The next `length` bytes without consuming them; fewer only where the source ends or fails. */
  async peek(length: number): Promise<Buffer> {
    if (this.buffered.length < length && !this.ended) await this.fill(length)
    return this.buffered.subarray(0, length)
  }

  /** Consumes bytes that `peek` has shown. */
  advance(length: number): void {
    this.buffered = this.buffered.subarray(length)
    this.position += length
  }

  async read(length: number): Promise<Buffer> {
    const bytes = await this.peek(length)
    if (bytes.length < length) this.throwTruncated()
    this.advance(length)
    return bytes
  }

  /** Streams exactly `length` bytes. */
  async *take(length: number): AsyncGenerator<Buffer> {
    const end = this.position + length
    while (this.position < end) yield (await this.nextChunk(end - this.position)) ?? this.throwTruncated()
  }

  /** Consumes a run of NULs and gives its length. */
  async skipNuls(): Promise<number> {
    const start = this.position
    while ((await this.peek(1))[0] === 0) {
      const { buffered } = this
      let length = buffered.equals(NULS.subarray(0, buffered.length)) ? buffered.length : 1
      while (length < buffered.length && buffered[length] === 0) length++
      this.advance(length)
    }
    return this.position - start
  }

  async *rest(): AsyncGenerator<Buffer> {
    for (let chunk = await this.nextChunk(); chunk; chunk = await this.nextChunk()) yield chunk
    this.throwIfFailed()
  }

  throwIfFailed(): void {
    if (this.failure) throw this.failure.error
  }

  /** For an end that came too early. Always throws the same error, so that it is reported once. */
  throwTruncated(): never {
    this.failure ??= { error: new Error('the archive is truncated') }
    throw this.failure.error
  }

  async close(): Promise<void> {
    if (this.ended) return
    this.ended = true
    await this.source.return?.()
  }

  private async nextChunk(maxLength = Infinity): Promise<Buffer | undefined> {
    if (this.buffered.length === 0) await this.fill(1)
    const chunk = this.buffered.subarray(0, maxLength)
    this.advance(chunk.length)
    return chunk.length > 0 ? chunk : undefined
  }

  private async fill(length: number): Promise<void> {
    const chunks: Uint8Array[] = this.buffered.length > 0 ? [this.buffered] : []
    let total = this.buffered.length
    try {
      while (total < length && !this.ended) {
        const next = await this.source.next()
        if (next.done) {
          this.ended = true
        } else {
          chunks.push(next.value)
          total += next.value.length
        }
      }
    } catch (error) {
      this.ended = true
      this.failure = { error }
    }
    this.buffered = joined(chunks)
  }
}
