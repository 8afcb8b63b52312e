import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl'
import { decodeName } from './local-header.js'
import type { Seekable } from './seekable.js'

export interface ListedFile {
  readonly name: string
  /** Where its local header starts. */
  readonly offset: number
  readonly compressedSize: number
  readonly crc: number
}

const UNIX_TYPE_MASK = 0o170000
const UNIX_SYMLINK = 0o120000

/** Lists up to `maxFiles` files from a zip's central directory, or gives undefined if that is missing or damaged. */
export async function listFiles(zip: Seekable, maxFiles: number): Promise<ListedFile[] | undefined> {
  const files: ListedFile[] = []
  try {
    // yauzl's checks of names and sizes would refuse a whole archive over one entry.
    const options = { decodeStrings: false, validateEntrySizes: false }
    const directory = await fromRandomAccessReaderPromise(new SeekableReader(zip), zip.size, options)
    for await (const entry of directory.eachEntry()) {
      const name = decodeName(entry.fileNameRaw)
      if (name.endsWith('/') || isSymlink(entry)) continue
      const { relativeOffsetOfLocalHeader: offset, compressedSize, crc32: crc } = entry
      if (files.push({ name, offset, compressedSize, crc }) >= maxFiles) break
    }
    return files
  } catch {
    return undefined
  }
}

function isSymlink(entry: Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_SYMLINK
}

class SeekableReader extends RandomAccessReader {
  constructor(private readonly zip: Seekable) {
    super()
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    this.copy(position, target.subarray(offset, offset + length))
      .then(() => {
        done(null)
      })
      .catch(done)
  }

  private async copy(position: number, target: Buffer): Promise<void> {
    let copied = 0
    for await (const chunk of this.zip.range(position, position + target.length)) copied += chunk.copy(target, copied)
    if (copied < target.length) throw new Error('the directory points outside the zip')
  }
}
