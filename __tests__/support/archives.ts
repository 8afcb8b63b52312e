import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { ZipFile } from 'yazl'

/** File contents by entry name. A content may itself be an archive. */
export type Entries = Readonly<Record<string, string | Uint8Array>>

export interface ZipOptions {
  /** With sizes and checksums after the data, as GitHub writes artifacts. The default. */
  readonly streamed?: boolean
  readonly compress?: boolean
  readonly zip64?: boolean
}

// A fixed time makes the same entries give the same bytes.
const mtime = new Date(2024, 0, 1)

export function zip(
  entries: Entries,
  { streamed = true, compress = true, zip64 = false }: ZipOptions = {},
): Promise<Buffer> {
  const archive = new ZipFile()
  const options = { mtime, compress, forceZip64Format: zip64 }
  for (const [name, content] of Object.entries(entries)) {
    if (streamed) archive.addReadStreamLazy(name, options, (done) => done(null, Readable.from([Buffer.from(content)])))
    else archive.addBuffer(Buffer.from(content), name, options)
  }
  archive.end({ forceZip64Format: zip64, comment: '' })
  return buffer(archive.outputStream)
}

export function tar(entries: Entries): Promise<Buffer> {
  const archive = pack()
  for (const [name, content] of Object.entries(entries)) archive.entry({ name, mtime }, Buffer.from(content))
  archive.finalize()
  return buffer(archive)
}

export function gz(content: string | Uint8Array): Buffer {
  return gzipSync(content)
}

export async function tarGz(entries: Entries): Promise<Buffer> {
  return gz(await tar(entries))
}
