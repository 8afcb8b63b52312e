import { SPACE } from '../basics/bytes.js'

// About 9% of compressed or random bytes are control codes that no terminal output has.
const MAX_ODD_SHARE = 0.05
// Lets a stray control code pass in a very short file.
const ALWAYS_ALLOWED = 2
// Even in other scripts, spaces, digits and line ends are ASCII.
const MIN_ASCII_SHARE_IN_UTF16 = 0.1
// eslint-disable-next-line no-control-regex -- these are what `isOddControl` holds for, but for NUL
const ODD_CONTROLS = /[\x01-\x06\x0e-\x1a\x1c-\x1f]/g

/** Judges the start of a file by its control codes only, so that any encoding passes, valid or not. */
export function looksLikeText(head: Buffer): boolean {
  return hasUtf16Bom(head) || looksLikeByteText(head) || looksLikeUtf16(head)
}

function hasUtf16Bom(head: Buffer): boolean {
  return (head[0] === 0xff && head[1] === 0xfe) || (head[0] === 0xfe && head[1] === 0xff)
}

/** NULs count neither way: crashes and log rotation leave runs of them in text. */
function looksLikeByteText(head: Buffer): boolean {
  const text = head.toString('latin1')
  const odd = text.match(ODD_CONTROLS)?.length ?? 0
  return odd <= ALWAYS_ALLOWED || odd <= text.replaceAll('\0', '').length * MAX_ODD_SHARE
}

/** Big-endian text read from its second byte is little-endian, near enough to count control codes. */
function looksLikeUtf16(head: Buffer): boolean {
  return [0, 1].some((start) => {
    let odd = 0
    let ascii = 0
    for (let index = start; index + 1 < head.length; index += 2) {
      const unit = head.readUInt16LE(index)
      if (isOddControl(unit)) odd++
      else if (unit < 0x7f) ascii++
    }
    return ascii >= (head.length / 2) * MIN_ASCII_SHARE_IN_UTF16 && odd <= ascii * MAX_ODD_SHARE
  })
}

/** Any control code but bell to carriage return, and escape. */
function isOddControl(code: number): boolean {
  return code < SPACE && (code < 0x07 || (code > 0x0d && code !== 0x1b))
}
