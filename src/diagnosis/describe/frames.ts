import type { Excerpt } from '../../records/excerpt.js'
import { locationsIn } from '../../structure/frames.js'
import { isForeignPlace } from '../locations.js'

const FRAME = /^\s+(?:at |from \S+:\d)/
/** Python prints a frame's source below it. */
const PYTHON_FRAME = /^\s+File "|^\S+:\d+: in \S+$/
const OF_A_RUNTIME = /\((?:<anonymous>|Native Method|Unknown Source)\)$|[ (]node:|^\s+at System\./

/** The frames of a runtime or a dependency would take the room of the project's own. */
export function withOwnFrames({ lines, keyIndex }: Excerpt): Pick<Excerpt, 'lines' | 'keyIndex'> {
  let isInForeignSource = false
  const kept = [...lines.entries()].filter(([index, line]) => {
    const isFrame = FRAME.test(line) || PYTHON_FRAME.test(line)
    const isForeign = isFrame
      ? OF_A_RUNTIME.test(line) || locationsIn([line]).some(isForeignPlace)
      : isInForeignSource && line.startsWith('    ')
    isInForeignSource = isForeign && (!isFrame || PYTHON_FRAME.test(line))
    return !isForeign || index === keyIndex
  })
  return { lines: kept.map(([, line]) => line), keyIndex: kept.findIndex(([index]) => index === keyIndex) }
}
