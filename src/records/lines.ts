import { INTEGER_BYTES, Kernel } from './kernel.js'

let kernel: Kernel | undefined

/** The lines that end in `bytes`, to be read with `endOf` and `isPlain`. The list holds until the next call. */
export function linesIn(bytes: Uint8Array): Int32Array {
  kernel ??= new Kernel()
  const address = kernel.put(bytes)
  const out = kernel.reserve(bytes.length * INTEGER_BYTES)
  const count = kernel.run.findLines(address, bytes.length, out)
  kernel.release(address)
  return kernel.integers.subarray(out / INTEGER_BYTES, out / INTEGER_BYTES + count)
}

/** The offset of its `\n`. */
export function endOf(line: number): number {
  return line >> 1
}

/** Whether it is printable ASCII, but for tabs and the `\r` of a CRLF, and spells no colour code. */
export function isPlain(line: number): boolean {
  return (line & 1) === 0
}
