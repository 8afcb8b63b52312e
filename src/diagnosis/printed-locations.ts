// The files and lines that a log prints, as it spells them.
import { keyText, type Excerpt } from '../records/excerpt.js'
import type { Location } from '../structure/failure.js'
import { locationsIn, PATH } from '../structure/frames.js'
import type { ScannedLog } from './job-log.js'

const OPENS_WITH_FILE = new RegExp(
  String.raw`^(?:[\s*•✖✗-]|\[?(?:ERROR|[Ee]rror|FAIL|warn)\]?:? ){0,10}(${PATH})(?::? |$)`,
)
/** A logger prints where in its own program it was called. */
const LOGGED = /^\W{0,3}(?:[IWEF]\d{4} |\d{2,4}[-/:]\d\d|"|time=|ts=)/

/** Without a line, a word such as `Node.js` looks like a file too. */
export type PrintedLocation = Location & { readonly mayBeNoFile?: boolean }

/** The places that an excerpt prints: on its key line, then below it, then above. */
export function locationsInExcerpt({ lines, keyIndex }: Excerpt): Location[] {
  const nearestFirst = [...lines.slice(keyIndex), ...lines.slice(0, keyIndex).reverse()]
  return nearestFirst.flatMap(locationsOn)
}

export function locationsOn(line: string): Location[] {
  return LOGGED.test(line) ? [] : locationsIn([line])
}

/** The file that a line opens with, as what it is about. Its first line stands for it. */
export function filesOn(line: string): PrintedLocation[] {
  const path = OPENS_WITH_FILE.exec(line)?.[1]
  return path === undefined ? [] : [{ path, line: 1, mayBeNoFile: true }]
}

/** The places that some logs' candidates could have. Most who ask need only the first few. */
export function* printedIn(logs: readonly ScannedLog[]): Generator<Location> {
  for (const { outline, matches, errors, endings } of logs) {
    for (const { locations } of outline.failures) yield* locations
    const excerpts = [
      ...matches.flatMap(({ first, last }) => [first, last]),
      ...[...errors, ...endings.values()].map(({ excerpt }) => excerpt),
    ]
    for (const excerpt of excerpts) yield* [...locationsInExcerpt(excerpt), ...filesOn(keyText(excerpt))]
    for (const { places } of endings.values()) yield* places.flatMap(({ locations }) => locations)
  }
}
