import { ByteReader } from '../../byte-reader.js'
import { checksummed } from '../checksum.js'
import type { ArchiveEntry } from '../entry.js'
import { type ListedFile, listFiles } from './directory.js'
import { dataAfter, readLocalHeader } from './local-header.js'
import { withoutStepLogs } from './run-logs.js'
import { salvageEntries } from './salvage.js'
import { type Seekable, seekableCopy, seekableFile } from './seekable.js'

interface ZipOptions {
  /** A file with the same bytes as the stream, to be read instead of it. */
  readonly path?: string
  /** The most files that the caller will ask for, which bounds the directory held in memory. */
  readonly maxFiles: number
}

/** Streams the files of a zip: by its directory if that is intact, otherwise as far as they can be found. */
export async function* zipEntries(source: ByteReader, { path, maxFiles }: ZipOptions): AsyncGenerator<ArchiveEntry> {
  const zip = await (path === undefined ? seekableCopy(source) : seekableFile(path))
  try {
    const files = await listFiles(zip, maxFiles)
    if (files) {
      for (const file of withoutStepLogs(files)) yield { name: file.name, bytes: listedBytes(zip, file) }
      source.throwIfFailed()
    } else {
      const reader = new ByteReader(replay(zip, source))
      yield* salvageEntries(reader)
      reader.throwIfFailed()
    }
  } finally {
    await zip.close()
  }
}

async function* listedBytes(zip: Seekable, file: ListedFile): AsyncGenerator<Buffer> {
  const reader = new ByteReader(zip.range(file.offset, zip.size))
  const data = dataAfter(await readLocalHeader(reader), reader, () => reader.take(file.compressedSize))
  yield* checksummed(data, () => file.crc)
}

/** The bytes of a zip without a directory, ending in the reason for that, so that a cut download is named as such. */
async function* replay(zip: Seekable, source: ByteReader): AsyncGenerator<Buffer> {
  yield* zip.range(0, zip.size)
  source.throwIfFailed()
  throw new Error('the zip is truncated, or its directory is corrupt')
}
