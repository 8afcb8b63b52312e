import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'
import { MIB } from '../basics/bytes.js'

/** The young generation is two of these. With less, collecting takes much of the time; more adds several times itself. */
export const SEMI_SPACE_MEGABYTES = 4
const ENOUGH_YOUNG_BYTES = 1.5 * SEMI_SPACE_MEGABYTES * MIB
const BALLAST = { pieces: 400, slots: 8192 }

const FOR_ALL = [
  // A scan keeps some 30 MB, but makes garbage so fast that V8 would grow its heap to 200 MB around it.
  '--heap-growing-percent=40',
  // For workers, whose young generations could not grow once the main thread's has been stopped.
  `--min-semi-space-size=${SEMI_SPACE_MEGABYTES}`,
  // Patterns are compiled twice, first to bytecode that runs once. That is skipped where it can be, and else not polished.
  '--regexp-tier-up-ticks=0',
  '--no-regexp-peephole-optimization',
]

/**
 * V8 complains on stderr of a flag that it does not know, so only these versions get any.
 * Hundreds of functions are lukewarm, and optimising them all takes a core that could be scanning.
 */
const FLAGS_BY_VERSION: Partial<Record<number, readonly string[]>> = {
  11: [...FOR_ALL, '--interrupt-budget=700000'],
  12: FOR_ALL,
  13: [...FOR_ALL, '--invocation-count-for-turbofan=30000'],
}

/** Fits V8 to scanning. This holds for the whole process, so it is for an entry point to call, and not for the library. */
export function tuneV8(): void {
  const flags = FLAGS_BY_VERSION[parseInt(process.versions.v8, 10)]
  if (!flags) return
  for (const flag of flags) setFlagsFromString(flag)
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
