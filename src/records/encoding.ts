import { joined } from '../basics/bytes.js'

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

const NO_BREAK_SPACE = Buffer.from('\u00a0')

/** Browsers and chat programs put no-break spaces into copied text, where a keyword would no longer be found. */
export async function* withPlainSpaces(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = []
  for await (const chunk of source) {
    const bytes = joined([...held, chunk])
    // A chunk may end between the character's two bytes.
    const whole = bytes.at(-1) === NO_BREAK_SPACE[0] ? bytes.subarray(0, -1) : bytes
    held = whole === bytes ? [] : [NO_BREAK_SPACE.subarray(0, 1)]
    yield whole.includes(NO_BREAK_SPACE)
      ? Buffer.from(whole.toString('latin1').replaceAll('\xc2\xa0', ' '), 'latin1')
      : whole
  }
  yield* held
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
