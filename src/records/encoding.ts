import { joined } from './bytes.js'

const SAMPLE_BYTES = 256

/** Passes bytes through, except that UTF-16, which PowerShell writes, becomes UTF-8. */
export async function* asUtf8(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let head: Buffer | undefined = Buffer.alloc(0)
  let convert = (chunk: Uint8Array): Uint8Array => chunk
  for await (const chunk of source) {
    if (!head) {
      yield convert(chunk)
      continue
    }
    head = joined(head.length === 0 ? [chunk] : [head, chunk])
    if (head.length < SAMPLE_BYTES) continue
    convert = converterFor(head.subarray(0, SAMPLE_BYTES))
    yield convert(head)
    head = undefined
  }
  if (head) yield converterFor(head)(head)
}

function converterFor(sample: Buffer): (chunk: Uint8Array) => Uint8Array {
  const encoding = utf16Encoding(sample)
  if (!encoding) return (chunk) => chunk
  const decoder = new TextDecoder(encoding)
  return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }))
}

function utf16Encoding(sample: Buffer): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le'
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be'
  if (!sample.includes(0)) return undefined
  const nulShare = (parity: number): number =>
    sample.filter((byte, offset) => byte === 0 && offset % 2 === parity).length / (sample.length / 2)
  const [even, odd] = [nulShare(0), nulShare(1)]
  if (odd > 0.6 && even < 0.1) return 'utf-16le'
  if (even > 0.6 && odd < 0.1) return 'utf-16be'
  return undefined
}
