import type { ArchiveEntry } from './archives/entry.js'
import type { ReadBudget } from './budget.js'
import { ByteReader, CHUNK_BYTES } from './byte-reader.js'
import { formatOf, HEAD_BYTES } from './format.js'
import type { Input, ReadProblem, TextFile } from './input.js'
import { LimitReached } from './limits.js'
import { looksLikeText } from './looks-like-text.js'
import { nothingToRead, partlyRead, unreadable } from './problems.js'

/** The input itself, or something found inside it. */
interface Layer {
  readonly name: string
  readonly bytes: AsyncIterable<Uint8Array>
  /** How many archives lie around it. */
  readonly depth: number
  readonly path?: string
  /** Set inside a tar, whose whole stream counts toward the total. Compressed bytes count once decompressed. */
  readonly charged?: boolean
}

/** One input's way down through its archives to its text files. */
export class Unpacking {
  private entryCount = 0
  private textFileCount = 0
  private givenUp = false
  private whyNoText = 'the archive holds no text file'
  // A failure surfaces in every layer that was being read, and is reported by the innermost.
  private readonly reported = new Set<unknown>()

  constructor(
    private readonly input: Input,
    private readonly budget: ReadBudget,
    private readonly report: (problem: ReadProblem) => void,
  ) {}

  async *files(): AsyncGenerator<TextFile> {
    const { name, path, discovered } = this.input
    yield* this.filesIn({ name, path, depth: 0, bytes: this.budget.watched(() => this.input.open()) })
    if (this.textFileCount === 0 && this.reported.size === 0 && !discovered) {
      this.report(nothingToRead(name, this.whyNoText))
    }
  }

  private async *filesIn(layer: Layer): AsyncGenerator<TextFile> {
    const countBefore = this.textFileCount
    const reader = new ByteReader(this.budget.timed(layer.bytes))
    try {
      const format = formatOf(await reader.peek(HEAD_BYTES))
      if (format.kind === 'unsupported') throw new Error(`${format.compression} compression is not supported`)
      if (format.kind === 'raw') yield* this.fileIfText(layer, reader)
      else if (format.kind === 'binary') this.skip(layer, 'it is a binary file')
      else yield* await this.filesInArchive(layer, format.kind, reader)
    } catch (error) {
      this.fail(error, (this.textFileCount > countBefore ? partlyRead : unreadable)(layer.name, error))
    } finally {
      await reader.close()
    }
  }

  // Each format's code is imported when it is met, so that a plain log waits for none.
  private async filesInArchive(
    layer: Layer,
    kind: 'zip' | 'tar' | 'gzip',
    reader: ByteReader,
  ): Promise<AsyncIterable<TextFile>> {
    const { limits } = this.budget
    if (layer.depth >= limits.archiveDepth) throw new LimitReached('archiveDepth', limits)
    switch (kind) {
      case 'gzip': {
        const { gunzip } = await import('./archives/gzip.js')
        return this.filesIn({ name: layer.name, depth: layer.depth + 1, bytes: gunzip(reader) })
      }
      case 'tar': {
        const { tarEntries } = await import('./archives/tar.js')
        return this.filesInEntries(layer, tarEntries(this.charging(layer, reader)), { charged: true })
      }
      case 'zip': {
        const { zipEntries } = await import('./archives/zip/zip.js')
        const source = new ByteReader(this.budget.capped(reader.rest(), 'totalBytes'))
        // One more than allowed, to tell a zip at the limit from one past it.
        const entries = zipEntries(source, { path: layer.path, maxFiles: limits.archiveEntries + 1 })
        return this.filesInEntries(layer, entries, { charged: false })
      }
    }
  }

  private async *filesInEntries(
    archive: Layer,
    entries: AsyncIterable<ArchiveEntry>,
    { charged }: { charged: boolean },
  ): AsyncGenerator<TextFile> {
    const { limits } = this.budget
    for await (const entry of entries) {
      this.budget.checkClock()
      if (++this.entryCount > limits.archiveEntries) throw new LimitReached('archiveEntries', limits)
      const name = `${archive.name}/${entry.name.replace(/^(\.?\/)+/, '')}`
      yield* this.filesIn({ name, bytes: entry.bytes, depth: archive.depth + 1, charged })
      if (this.givenUp) return
    }
  }

  private async *fileIfText(layer: Layer, source: ByteReader): AsyncGenerator<TextFile> {
    const reader = new ByteReader(this.budget.capped(this.charging(layer, source).rest(), 'fileBytes'))
    // A log rotated under its writer starts with a hole of any length. What follows tells what it is.
    const leadingNuls = await reader.skipNuls()
    const head = await reader.peek(HEAD_BYTES)
    if (head.length === 0) {
      reader.throwIfFailed()
      this.skip(layer, leadingNuls > 0 ? 'it holds only NUL bytes' : 'it is empty')
    } else if (looksLikeText(head)) {
      this.textFileCount++
      yield { name: layer.name, bytes: this.textBytes(layer.name, leadingNuls, reader) }
    } else {
      // Corruption can make text look binary. If it has shown by now, it must not pass in silence.
      source.throwIfFailed()
      this.skip(layer, 'it is a binary file')
    }
  }

  private async *textBytes(name: string, leadingNuls: number, reader: ByteReader): AsyncGenerator<Uint8Array> {
    for (let left = leadingNuls; left > 0; left -= CHUNK_BYTES) yield Buffer.alloc(Math.min(left, CHUNK_BYTES))
    try {
      yield* reader.rest()
    } catch (error) {
      this.fail(error, partlyRead(name, error))
    }
  }

  private charging(layer: Layer, reader: ByteReader): ByteReader {
    return layer.charged ? reader : new ByteReader(this.budget.charged(reader.rest()))
  }

  private skip(layer: Layer, reason: string): void {
    if (layer.depth === 0) this.whyNoText = reason
  }

  private fail(error: unknown, problem: ReadProblem): void {
    if (this.givenUp || this.reported.has(error)) return
    this.reported.add(error)
    this.givenUp = error instanceof LimitReached && error.endsInput
    this.report(problem)
  }
}
