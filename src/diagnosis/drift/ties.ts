// Whether a failure points to something that has moved. A tie can excuse a change, so in doubt there is none.
import { distinct } from '../../basics/lists.js'
import type { CauseId } from '../../rules/causes.js'
import type { Location } from '../../structure/failure.js'
import { isOfEnvironment, stepOf, type Candidate, type Group } from '../candidate.js'
import type { JobDrift, Tie } from '../finding.js'
import { isForeignLocation } from '../paths.js'
import type { Moved } from './moved.js'
import { names } from './named.js'
import { isHarness, liesIn } from './packages.js'

/** One error of a finding. */
interface Told {
  readonly message: string
  /** Innermost first. */
  readonly locations: readonly Location[]
  readonly isDiagnostic: boolean
}

/** Causes that have an explanation of their own, whatever code met them. */
const EXPLAINED = /^(?:runner|job|git|publish|check)\.|^(?:dependency\.audit|test\.coverage|build\.lint)$/
/** Any other cause is something that an action met: a missing secret, or an error in the build that it runs. */
const OF_AN_ACTION: readonly CauseId[] = ['process.crash', 'unknown']
const ASSERTION = /^(?:[\w.]*Assertion\w*|assert\w*|expect\w*|Failed:)/i
/** Errors that a program does not raise to refuse its input. */
const BROKEN_CODE =
  /\b(?:Type|Attribute|Import|ModuleNotFound|Name|Reference|NoMethod|NoSuchMethod|NoClassDefFound|Load)Error\b/
const STANDARD_LIBRARY =
  /^(?:node:|<|\*\*\/(?:javax?|jdk|sun|kotlin)\/)|[/\\]lib[/\\](?:python[\d.]+[/\\]|ruby[/\\]\d)(?!.*-packages)|\/src\/(?:runtime|testing|reflect)\/|^\/rustc\//
/** Libraries have helpers for tests too. */
const TEST_HELPER = /[/\\]_?(?:testing|test|testutils?)(?:[/\\]|\.py$)/
const ACTIONS_FOLDER = /[/\\]_actions[/\\]/

/** What has moved, each with how a cause points to it, if it does. */
export function withTies(all: readonly Moved[], group: Group, cause: CauseId): readonly JobDrift[] {
  if (isOfEnvironment(cause) || EXPLAINED.test(cause)) return all
  const [lead] = group
  const [first, ...others] = errorsOf(group)
  const tieTo = (moved: Moved): Tie | undefined => {
    if (isHarness(moved)) return undefined
    if (moved.kind === 'action')
      return OF_AN_ACTION.includes(cause) && failsIn(lead, moved) ? 'raised-inside' : undefined
    const tie = tieOf(first, moved)
    // One test that fails for a reason of its own is enough for the change to be at fault.
    return tie && others.every((error) => tieOf(error, moved)) ? tie : undefined
  }
  const drift = all.map((moved) => ({ ...moved, tie: tieTo(moved) }))
  const caller = drift.some(({ tie }) => tie === 'raised-inside') ? callerIn(first, drift) : undefined
  return caller ? [{ ...caller, tie: 'raised-inside' }, ...drift.filter((each) => each !== caller)] : drift
}

/** A new major version brings new dependencies. If one of those raised the error, it is their user that needs the pin. */
function callerIn({ locations }: Told, all: readonly Moved[]): Moved | undefined {
  const own = locations.findIndex((place) => !isForeignLocation(place))
  const majors = all.filter((moved) => differInFirst(1, moved) && !isHarness(moved))
  const frames = own < 0 ? locations : locations.slice(0, own)
  return distinct(frames.map(({ path }) => majors.find((moved) => liesIn(path, moved)))).at(-1)
}

/** Of traces the first tells the story. Each test and each diagnostic counts by itself. */
function errorsOf(group: Group): [Told, ...Told[]] {
  const [{ kind, message, locations }] = group
  const isDiagnostic = kind === 'diagnostic'
  const failures = kind === 'test' || isDiagnostic ? group.flatMap((candidate) => candidate.failures) : []
  const explained = failures.filter((failure) => failure.message !== '')
  return [
    { message, locations: locations(), isDiagnostic },
    ...explained.map((failure) => ({ ...failure, isDiagnostic })),
  ]
}

function tieOf(error: Told, moved: Moved): Tie | undefined {
  if (ASSERTION.test(error.message)) return undefined
  if (isRaisedInside(error, moved)) return 'raised-inside'
  return names(error.message, moved) ? 'named' : undefined
}

function isRaisedInside({ message, locations, isDiagnostic }: Told, moved: Moved): boolean {
  const innermost = locations.find(({ path }) => !STANDARD_LIBRARY.test(path))
  if (!innermost || !liesIn(innermost.path, moved) || TEST_HELPER.test(innermost.path)) return false
  if (isDiagnostic || BROKEN_CODE.test(message)) return true
  // It may only be refusing its input. That is the likelier story after a mere patch, and of a program that was run.
  const wasCalled = locations.some((place) => !isForeignLocation(place) && !liesIn(place.path, moved))
  return wasCalled && differInFirst(2, moved)
}

function differInFirst(numbers: number, { from, to }: Moved): boolean {
  return from.split('.', numbers).join() !== to.split('.', numbers).join()
}

/** Whether the step is the action, and the error is not about a file of the project's. */
function failsIn(candidate: Candidate, { name }: Moved): boolean {
  const action = /^Run ([\w.-]+\/[\w.-]+)[^@\s]*@/.exec(stepOf(candidate)?.name ?? '')?.[1]
  const isElsewhere = (place: Location): boolean => isForeignLocation(place) || ACTIONS_FOLDER.test(place.path)
  return action?.toLowerCase() === name && candidate.locations().every(isElsewhere)
}
