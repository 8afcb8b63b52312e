import zlib from 'node:zlib'

/** Passes the bytes on, then throws if their CRC-32 is not the expected one, which often only follows them. */
export async function* checksummed(
  bytes: AsyncIterable<Buffer>,
  expected: () => number | Promise<number>,
): AsyncGenerator<Buffer> {
  let crc = 0
  for await (const chunk of bytes) {
    if (chunk.length === 0) continue
    crc = zlib.crc32(chunk, crc)
    yield chunk
  }
  if (crc !== (await expected())) throw new Error('the data is corrupt (its checksum does not match)')
}
