import { distinct } from '../../basics/lists.js'
import { requirementsIn } from '../../structure/versions/version.js'
import type { Candidate, Group } from '../candidate.js'
import { directoriesOf } from '../directory.js'
import { packageAt } from '../drift/packages.js'
import type { Involved, Location } from '../finding.js'
import type { Locator } from '../locator.js'

const MAX_CANDIDATES = 200
/** As in `tests/test_cart.py::test_total`. */
const FILE_IN_NAME = /^[^\s:]+\.\w+(?=::)/

/** Where to point for a candidate, or for one of its failures. Of a trace's frames, a changed file's is preferred. */
export function locationOf(
  candidate: Candidate,
  locations: readonly Location[],
  locator: Locator,
): Location | undefined {
  const directories = directoriesOf(candidate, locator)
  const changed = hasFrames(candidate) ? locator.locateChanged(locations, directories) : undefined
  return changed ?? locator.locate(locations, directories)
}

export function involvedIn(group: Group, locator: Locator): Involved {
  const [lead] = group
  const traced = group.filter(hasFrames).slice(0, MAX_CANDIDATES)
  const filesOf = (placesIn: (candidate: Candidate) => readonly Location[]): string[] =>
    distinct(
      traced.flatMap((candidate) => {
        const directories = directoriesOf(candidate, locator)
        return placesIn(candidate).map((place) => locator.locate([place], directories)?.path)
      }),
    )
  return {
    frames: filesOf(({ failures }) => failures.flatMap(({ locations }) => locations)),
    testFiles: filesOf(({ failures }) =>
      distinct(failures.map(({ address, name }) => address?.file ?? FILE_IN_NAME.exec(name)?.[0])).map((path) => ({
        path,
        line: 1,
      })),
    ),
    packages: distinct(traced.flatMap(({ locations }) => locations().slice(0, 1)).map(({ path }) => packageAt(path))),
    script: lead.regions[0]?.script ?? [],
    directories: directoriesOf(lead, locator),
    stepNames: lead.log.outline.steps.map(({ name }) => name),
    requirements: requirementsIn(lead.log.versions),
  }
}

function hasFrames({ kind }: Candidate): boolean {
  return kind === 'test' || kind === 'trace'
}
