import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'
import { MIB } from '../basics/bytes.js'

/** The young generation is two of these. With less, collecting takes much of the time; more adds several times itself. */
export const SEMI_SPACE_MEGABYTES = 4
const ENOUGH_YOUNG_BYTES = 1.5 * SEMI_SPACE_MEGABYTES * MIB
const BALLAST = { pieces: 400, slots: 8192 }

const FLAGS = [
  // A scan keeps some 30 MB, but makes garbage so fast that V8 would grow its heap to 200 MB around it.
  '--heap-growing-percent=30',
  // For workers, whose young generations could not grow once the main thread's has been stopped.
  `--min-semi-space-size=${SEMI_SPACE_MEGABYTES}`,
  // The optimiser's memory grows with what it inlines, and is not given back. With no inlining, a scan is a tenth slower.
  '--max-inlined-bytecode-size-cumulative=200',
  // V8 compiles a pattern to bytecode for its first use, and again for its second. These skip or shorten the first.
  '--regexp-tier-up-ticks=0',
  '--no-regexp-peephole-optimization',
]

/**
 * By Node's version. Hundreds of functions are lukewarm, and optimising them all would take a core from the scan, so
 * V8 is to wait ten times as long. It complains on stderr of a flag that it does not know, so other versions get none.
 */
const LATER_OPTIMISATION: Partial<Record<number, string>> = {
  20: '--interrupt-budget=700000',
  22: '--invocation-count-for-turbofan=30000',
  24: '--invocation-count-for-turbofan=30000',
  26: '--invocation-count-for-turbofan=30000',
}

/** Fits V8 to scanning. This holds for the whole process, so it is for an entry point to call, and not for the library. */
export function tuneV8(): void {
  const laterOptimisation = LATER_OPTIMISATION[parseInt(process.versions.node, 10)]
  if (laterOptimisation === undefined) return
  for (const flag of [...FLAGS, laterOptimisation]) setFlagsFromString(flag)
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
