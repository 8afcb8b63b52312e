import { NEWLINE } from '../basics/bytes.js'
import { INTEGER_BYTES, Kernel } from './kernel.js'

let finder: ((bytes: Uint8Array) => Int32Array) | undefined

/** The lines that end in `bytes`, to be read with `endOf` and `isPlain`. The list holds until the next call. */
export function linesIn(bytes: Uint8Array): Int32Array {
  if (!finder) {
    const kernel = Kernel.start()
    finder = kernel ? (each) => findWith(kernel, each) : findPlainly
  }
  return finder(bytes)
}

function findWith(kernel: Kernel, bytes: Uint8Array): Int32Array {
  const address = kernel.put(bytes)
  const out = kernel.reserve(bytes.length * INTEGER_BYTES)
  const count = kernel.run.findLines(address, bytes.length, out)
  kernel.release(address)
  return kernel.integers.subarray(out / INTEGER_BYTES, out / INTEGER_BYTES + count)
}

/** It calls no line plain. That is left to the plain search, which looks at every byte anyway. */
function findPlainly(bytes: Uint8Array): Int32Array {
  const lines: number[] = []
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, end + 1)) lines.push((end << 1) | 1)
  return Int32Array.from(lines)
}

/** The offset of its `\n`. */
export function endOf(line: number): number {
  return line >> 1
}

/** Whether it is printable ASCII, but for tabs and the `\r` of a CRLF, and spells no colour code. */
export function isPlain(line: number): boolean {
  return (line & 1) === 0
}
