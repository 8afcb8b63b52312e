import type { Excerpt } from '../../records/excerpt.js'
import { locationsIn, PYTHON_FRAME } from '../../structure/frames.js'
import { isForeignLocation } from '../paths.js'

const FRAME = /^\s+(?:at |from \S+:\d)/
/** Python's own frames, and pytest's. */
const HAS_SOURCE_BELOW = new RegExp(String.raw`${PYTHON_FRAME.source}|^\S+:\d+: in \S+$`)
const OF_A_RUNTIME = /\((?:<anonymous>|Native Method|Unknown Source)\)$|[ (]node:|^\s+at System\./

/** The frames of a runtime or a dependency would take the room of the project's own. */
export function withOwnFrames({ lines, keyIndex }: Excerpt): Pick<Excerpt, 'lines' | 'keyIndex'> {
  let isInForeignSource = false
  const kept = [...lines.entries()].filter(([index, line]) => {
    const isFrame = FRAME.test(line) || HAS_SOURCE_BELOW.test(line)
    const isForeign = isFrame
      ? OF_A_RUNTIME.test(line) || locationsIn([line]).some(isForeignLocation)
      : isInForeignSource && line.startsWith('    ')
    isInForeignSource = isForeign && (!isFrame || HAS_SOURCE_BELOW.test(line))
    return !isForeign || index === keyIndex
  })
  return { lines: kept.map(([, line]) => line), keyIndex: kept.findIndex(([index]) => index === keyIndex) }
}
