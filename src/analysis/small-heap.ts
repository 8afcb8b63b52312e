import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'
import { MIB } from '../basics/bytes.js'

// V8 complains on stderr of a flag that it does not know, so only versions known to have these get them.
const KNOWN_V8 = /^1[123]\./
/** The young generation is two of these. With less, collecting takes much of the time; more adds several times itself. */
export const SEMI_SPACE_MEGABYTES = 4
const ENOUGH_YOUNG_BYTES = 1.5 * SEMI_SPACE_MEGABYTES * MIB
const BALLAST = { pieces: 400, slots: 8192 }

/**
 * A scan keeps some 30 MB, but makes garbage so fast that V8 would grow its heap to 200 MB around it.
 * This holds for the whole process, so it is for an entry point to call, and not for the library.
 */
export function keepHeapSmall(): void {
  if (!KNOWN_V8.test(process.versions.v8)) return
  setFlagsFromString('--heap-growing-percent=20')
  // For workers, whose young generations could not grow once the main thread's has been stopped.
  setFlagsFromString(`--min-semi-space-size=${SEMI_SPACE_MEGABYTES}`)
  // The young generation's limit is fixed before any script runs, but its growth can be stopped.
  growYoungGeneration()
  setFlagsFromString('--semi-space-growth-factor=1')
}

/** It grows when much of it survives. Left to a scan, it would pass the mark before any timer could stop it. */
function growYoungGeneration(): void {
  const ballast: unknown[] = []
  while (ballast.length < BALLAST.pieces && isYoungGenerationSmall()) ballast.push(new Array(BALLAST.slots))
}

function isYoungGenerationSmall(): boolean {
  const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')
  return young !== undefined && young.space_size < ENOUGH_YOUNG_BYTES
}
