import { distinctBy } from '../basics/lists.js'
import { shapeOf } from '../records/shape.js'
import { failedTaskIn } from '../rules/programs.js'
import type { Signpost } from '../structure/errors/loose-lines.js'
import { hasPassed } from '../structure/region.js'
import { faultKeyOf, isCustom, isOfEnvironment, isRuledOut, matchedCause, stepOf, type Candidate } from './candidate.js'
import { isAbout, isRelay, isVague, waitedInVain } from './explain.js'
import type { Role } from './finding.js'
import { nameOf } from './name.js'
import { isInFailedTask, Proximity, proximityOf, standsAlone } from './rank.js'
import { firstAfter, NEAR, Strength, strengthOf } from './strength.js'

/** How a candidate stands to the verdict. */
export type Relation = 'verdict' | 'same-failure' | 'own-failure' | 'symptom' | 'relay' | 'later' | 'unrelated'

export interface Assigned {
  readonly candidate: Candidate
  readonly role: Role
  readonly relation: Relation
}

interface Context {
  readonly verdict: Candidate
  /** The candidates that the verdict explains. */
  readonly symptoms: readonly Candidate[]
  /** The best candidate of each step, stage and task. */
  readonly best: ReadonlySet<Candidate>
}

const SAME_INCIDENT_RECORDS = 200
/** Two notices that begin alike are one wrapper's. */
const WRAPPER_NAME = 8
const EXIT_STATUS = /\b[1-9]\d?\W*$/

/** Gives a role to each ranked candidate that is worth reporting. `leader` is the best of them, if the job failed. */
export function assignRoles(ranked: readonly Candidate[], leader: Candidate | undefined): Assigned[] {
  const symptoms: Candidate[] = []
  let verdict = leader
  for (; verdict?.explainedBy; verdict = verdict.explainedBy) symptoms.push(verdict)
  if (!verdict) return ranked.filter(isWorthReporting).map((each) => assign(each, 'unrelated'))

  const context = { verdict, symptoms, best: new Set(distinctBy(ranked, taskOf)) }
  const settled = [
    assign(verdict, 'verdict'),
    ...symptoms.map((each) => assign(each, isRelay(each) ? 'relay' : 'symptom')),
  ]
  // Explaining a candidate copies it, and a copy keeps the original's excerpts.
  const rest = ranked.filter((each) => !settled.some(({ candidate }) => candidate.excerpts === each.excerpts))
  const related = rest.map((each) => assign(each, relationOf(each, context)))
  const all = [...settled, ...related]
  // A tool's banner or tally stands apart from its findings, and is no finding beside them.
  const isRetold = (other: Candidate): boolean =>
    !other.clearedBy &&
    all.some(
      ({ role, candidate }) =>
        role === 'cause' &&
        stepOf(candidate) === stepOf(other) &&
        nameOf(candidate).cause === matchedCause(other) &&
        candidate.failures.length > 0,
    )
  return all.filter(({ candidate, relation }) => {
    if (relation === 'unrelated') return isWorthReporting(candidate) && !isRetold(candidate)
    return candidate.log === context.verdict.log || !isVague(candidate)
  })
}

function assign(candidate: Candidate, relation: Relation): Assigned {
  if (relation === 'unrelated') return { candidate, relation, role: candidate.clearedBy?.role ?? 'incidental' }
  return { candidate, relation, role: ['symptom', 'relay', 'later'].includes(relation) ? 'consequence' : 'cause' }
}

function relationOf(candidate: Candidate, context: Context): Relation {
  const { verdict, symptoms, best } = context
  // The verdict may come from a step that only seemed to pass, and then so may what goes with it.
  const isOpen =
    !candidate.clearedBy || (hasPassed(verdict) && !isRuledOut(candidate) && stepOf(candidate) === stepOf(verdict))
  if (isOpen && symptoms.some((symptom) => isSameFailure(candidate, symptom))) return 'symptom'
  // A cluster is often dumped by a later step, which passes.
  const isDumped = verdict.kind === 'object' && !isRuledOut(candidate)
  if ((isOpen || isDumped) && isSameFailure(candidate, verdict)) return 'same-failure'
  if (isOpen && isFailedTask(candidate, context)) return 'own-failure'
  if (!isRuledOut(candidate) && isWorthReporting(candidate) && follows(candidate, verdict)) return 'later'
  if (isOpen && isOwnFailure(candidate, context)) return 'own-failure'
  const isNewStep = best.has(candidate) && !symptoms.some((each) => stepOf(each) === stepOf(candidate))
  return isOpen && isNewStep && proximityOf(candidate) === Proximity.LaterFailedStep ? 'later' : 'unrelated'
}

/** What a reader searching the log would trip over. */
function isWorthReporting({ kind, matches: [match] }: Candidate): boolean {
  return match ? match.rule.strength !== 'weak' : kind === 'test'
}

function isSameFailure(a: Candidate, b: Candidate): boolean {
  const cause = matchedCause(a)
  if (cause !== matchedCause(b) || isCustom(a) !== isCustom(b)) return false
  if (a.kind === 'object' || b.kind === 'object' || a.cause !== undefined) return cause !== undefined
  if (a.log === b.log ? stepOf(a) !== stepOf(b) : !standsAlone(a)) return false
  if (a.kind === 'test' && cause !== undefined) return b.kind !== 'test' || faultKeyOf(a) === faultKeyOf(b)
  if (a.log === b.log && cause === undefined && a.failures[0]?.section !== b.failures[0]?.section) return false
  if (a.kind === 'test') return b.kind === 'test'
  if (cause === undefined)
    return a.kind === b.kind && strengthOf(a) >= Strength.Complaint && shapeOf(a.message) === shapeOf(b.message)
  const isInFailedTest = a.regions.some(({ kind, outcome }) => kind === 'test' && outcome === 'failed')
  const isOneIncident = isInFailedTest || Math.max(a.start - b.end, b.start - a.end) < SAME_INCIDENT_RECORDS
  return a.matches[0]?.title === b.matches[0]?.title || (isOfEnvironment(cause) && isOneIncident)
}

/** Its step or, if several tasks without a prefix failed there, the one that it lies in. */
function taskOf(candidate: Candidate): unknown {
  const step = stepOf(candidate)
  const tasks = step && candidate.log.endings.get(step)?.tasks
  return tasks?.find(({ start, ending }) => start <= candidate.end && candidate.start <= ending.end) ?? step
}

/** Whether it is why another task, package or hook failed beside the verdict's. */
function isFailedTask(candidate: Candidate, { verdict, best }: Context): boolean {
  const step = stepOf(candidate)
  if (candidate.log !== verdict.log || taskOf(candidate) === taskOf(verdict) || !best.has(candidate)) return false
  if (proximityOf(candidate) < Proximity.StoppingStep) return false
  if (step === stepOf(verdict)) return taskOf(candidate) !== step && taskOf(verdict) !== step
  if (step?.isIndependent && step.outcome === 'failed') return true
  // A task that the runner stopped has a notice too, but one with no exit status.
  const saysWhy = strengthOf(candidate) >= Strength.Complaint || EXIT_STATUS.test(noticeOf(candidate)?.text ?? '')
  return isInFailedTask(candidate) && isInFailedTask(verdict) && saysWhy
}

/** Whether a candidate most likely came of the verdict. */
function follows(candidate: Candidate, verdict: Candidate): boolean {
  if (candidate.kind === 'object' || verdict.kind === 'object')
    return verdict.kind === candidate.kind && isAbout(candidate, verdict)
  if (candidate.kind === 'test' && verdict.kind === 'test') return false
  const cause = matchedCause(verdict)
  if (cause === undefined || candidate.log !== verdict.log || candidate.end < verdict.start) return false
  return (
    matchedCause(candidate) === cause ||
    (candidate.kind === 'match' && waitedInVain(candidate) && isOfEnvironment(cause))
  )
}

/** Whether a candidate would have failed the job without the verdict. */
function isOwnFailure(candidate: Candidate, { verdict, symptoms }: Context): boolean {
  if (candidate.kind === 'test' || candidate.cause !== undefined) return true
  const isNamed = (object: Candidate): boolean =>
    symptoms.some((each) => each.kind !== 'object' && isAbout(each, object))
  if (candidate.kind === 'object') return verdict.kind === 'object' && (isNamed(candidate) || !isNamed(verdict))
  if (candidate.log !== verdict.log || stepOf(candidate) !== stepOf(verdict)) return false
  const strength = strengthOf(candidate)
  if (candidate.kind === 'diagnostic' && strength >= Strength.Finding) return strengthOf(verdict) >= Strength.Finding
  const tasks = new Set([candidate, verdict].map(({ excerpts }) => failedTaskIn(excerpts[0].lines)))
  if (tasks.size === 2 && !tasks.has(undefined)) return true
  // One wrapper, such as `make -k`, gave a notice of its own right after each.
  const [own, theirs] = [candidate, verdict].map(noticeOf)
  if (!own || !theirs || own === theirs) return false
  // What a reader reported before that notice is why it was given.
  if (candidate.log.outline.failures.some(({ start }) => candidate.start < start && start < own.index)) return false
  return strength >= Strength.Complaint && own.text.startsWith(theirs.text.slice(0, WRAPPER_NAME))
}

function noticeOf(candidate: Candidate): Signpost | undefined {
  const notice = firstAfter(candidate, candidate.log.notices)
  return notice && notice.index - candidate.end <= NEAR ? notice : undefined
}
