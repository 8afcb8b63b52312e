import { groupBy } from '../../basics/lists.js'
import { code, sentences, uncapitalised } from '../../basics/prose.js'
import { depthOf } from '../../rules/causes.js'
import { ANALYSERS } from '../analysers/index.js'
import { faultKeyOf, isCustom, isRuledOut, stepOf, type Candidate, type Group } from '../candidate.js'
import { confidenceOf } from '../confidence.js'
import type { Moved } from '../drift/moved.js'
import { withTies } from '../drift/ties.js'
import { CONSEQUENCE_ADVICE, ROLES, type JobFinding } from '../finding.js'
import { fingerprintOf } from '../fingerprint.js'
import type { Locator } from '../locator.js'
import { nameOf } from '../name.js'
import type { Assigned } from '../roles.js'
import { isTransient } from '../transience.js'
import { commandsOf } from './commands.js'
import { evidenceOf } from './evidence.js'
import { failuresOf } from './failures.js'
import { involvedIn, locationOf } from './locations.js'
import { explainRole, isRoutine, rationaleOf } from './reasons.js'
import { failedStepOf } from './step.js'
import { withTestsOnce } from './tests-once.js'
import { testsOf, textOf, type FindingText } from './text.js'

const MAX_OF_A_ROLE = 6
const MAX_CAUSES = 20

/** Folds candidates into findings: causes first, the verdict before all. `contenders` could have led, best first. */
export function findingsOf(
  assigned: readonly Assigned[],
  contenders: readonly Candidate[],
  locator: Locator,
  moved: readonly Moved[] | undefined,
): JobFinding[] {
  const groups = groupBy(withTestsOnce(assigned), keyOf)
  return ROLES.flatMap((role) => {
    const ofRole = groups.filter(([first]) => first.role === role)
    const depth = ([{ candidate }]: [Assigned, ...Assigned[]]): number => depthOf(nameOf(candidate).cause)
    if (role === 'recovered' || role === 'incidental') ofRole.sort((a, b) => depth(b) - depth(a))
    return ofRole.slice(0, role === 'cause' ? MAX_CAUSES : MAX_OF_A_ROLE).map((members) => ({
      ...findingOf(members, locator, moved),
      step: role === 'cause' ? failedStepOf(members[0], assigned, contenders) : undefined,
      confidence: confidenceOf(members[0], assigned),
      rationale: rationaleOf(members[0], contenders),
    }))
  })
}

function keyOf({ candidate, role, relation }: Assigned): unknown {
  if (relation === 'verdict' || relation === 'same-failure') return 'verdict'
  // What an analyser named is one failure, in whichever steps and files it shows.
  if (role === 'cause' && candidate.cause !== undefined) return candidate.cause
  const { cause, by } = nameOf(candidate)
  if (by !== 'rule' && by !== 'kind') return candidate
  const kind = isCustom(candidate) ? candidate.matches[0]?.rule.id : cause
  return [
    relation,
    candidate.clearedBy?.reason,
    kind,
    role === 'cause' && candidate.kind !== 'object' && stepOf(candidate)?.id,
    role === 'cause' && candidate.failures.length > 0 && (faultKeyOf(candidate) ?? candidate.failures[0]?.section),
  ].join()
}

function findingOf(
  [first, ...rest]: readonly [Assigned, ...Assigned[]],
  locator: Locator,
  moved: readonly Moved[] | undefined,
): Omit<JobFinding, 'confidence'> {
  const { role, relation, candidate } = first
  const group: Group = [candidate, ...rest.map((each) => each.candidate)]
  const name = nameOf(candidate)
  const failures = failuresOf(group, locator)
  const plain = textOf(group, name, failures)
  const text = isCustom(candidate)
    ? plain
    : (ANALYSERS.map((each) => each.describe(group, plain)).find(Boolean) ?? plain)
  const isRelay = relation === 'relay'
  return {
    cause: isRelay && name.by !== 'rule' ? 'unknown' : name.cause,
    rule: text.rule,
    role,
    title: isRelay ? `${code(stepOf(candidate)?.name ?? '')} only reports the earlier failure` : text.title,
    summary: sentences(!isRelay && text.summary, explainRole(first, group)),
    advice: adviceFor(first, text),
    transient: isTransient(group),
    count: text.count,
    fingerprint: fingerprintOf([name.cause, ...text.identity]),
    tests: testsOf(group),
    failures,
    commands: role === 'cause' ? commandsOf(group, name.cause, text.rule, locator) : [],
    drift: role === 'cause' && moved ? withTies(moved, group, name.cause) : undefined,
    custom: isCustom(candidate),
    routine: role !== 'cause' && group.every(isRoutine),
    location: locationOf(candidate, candidate.locations(), locator),
    involved: role === 'cause' ? involvedIn(group, locator) : undefined,
    evidence: evidenceOf(group, role),
  }
}

function adviceFor({ role, candidate }: Assigned, { advice, mattersAnyway }: FindingText): string {
  if (role === 'consequence') return CONSEQUENCE_ADVICE
  if (role === 'cause' || (mattersAnyway && !isRuledOut(candidate))) return advice
  return `Nothing to do for this run. Should it come to matter: ${uncapitalised(advice)}`
}

export function unexplained(hadLogs: boolean): JobFinding {
  return {
    cause: 'unknown',
    rule: 'fallback.no-evidence',
    role: 'cause',
    title: hadLogs ? 'The job failed, and its logs do not say why' : 'The job failed, and there was no log to read',
    summary: hadLogs ? 'Nothing in what was read looks like an error.' : 'No log of this job could be read.',
    advice: "Open the job's own log.",
    confidence: 'low',
    transient: false,
    count: 1,
    fingerprint: fingerprintOf(['unknown']),
    tests: [],
    evidence: [],
  }
}
