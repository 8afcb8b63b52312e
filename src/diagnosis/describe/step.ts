// What a step is called, and how to link into it.
import { distinct, only } from '../../basics/lists.js'
import { listed } from '../../basics/prose.js'
import { keyText, type Excerpt } from '../../records/excerpt.js'
import type { Region } from '../../structure/region.js'
import { workOf } from '../../structure/shell-script.js'
import { stepOf, type Candidate } from '../candidate.js'
import { reportedStepAt, type JobLog, type ReportedStep } from '../job-log.js'
import { Proximity, proximityOf } from '../rank.js'
import type { Assigned } from '../roles.js'

const RUNS_ACTION = /^Run (?:\.\/|\S+@)/
const LAUNCHERS = /^(?:(?:sudo|npx|bash|sh|python3? -m|\w+ (?:exec|run)|\w+=\S*) )*(?:\S*\/)?/
const PROGRAM_AND_VERB = /^[\w./-]+(?: [a-z][\w:-]*(?= |$)){0,2}/
/** The runner prints a few lines of its own between a composite action's header and its first child's. */
const BEFORE_FIRST_CHILD = 2

export function stepNameOf(candidate: Candidate, excerpt = candidate.excerpts[0]): string | undefined {
  const [step] = candidate.regions
  const reported = reportedStepAt(candidate.log, step, excerpt.timestamp)
  const inner = stepOf(candidate)
  const given = reported?.name ?? step?.name
  // A step with no name is known by the first line of its script, which often only prepares for the work.
  const name = step && given === step.name ? (namedByCommand(step, candidate) ?? given) : given
  if (inner?.kind !== 'stage') return name === '' ? undefined : name
  return reported ? `${name ?? ''} / ${inner.name}` : inner.name
}

/** The step that a cause failed. A cluster's events, or a server's log, are printed or saved by another. */
export function failedStepOf(
  { candidate, relation }: Assigned,
  assigned: readonly Assigned[],
  contenders: readonly Candidate[],
): string | undefined {
  if (candidate.kind !== 'object' && stepOf(candidate)) return stepNameOf(candidate)
  const symptoms = assigned.flatMap((each) =>
    relation === 'verdict' && each.relation === 'symptom' ? each.candidate : [],
  )
  const stopping = contenders.filter((each) => proximityOf(each) >= Proximity.StoppingStep)
  const failed = [...symptoms, ...stopping].find((each) => each.kind !== 'object' && stepOf(each))
  return failed && stepNameOf(failed)
}

function namedByCommand(step: Region, { log, excerpts, failures }: Candidate): string | undefined {
  const work = step.name.startsWith('Run ') ? workOf(step.script ?? []) : []
  const signs = [failures[0]?.tool, keyText(excerpts[0]), ...(log.endings.get(step)?.commands ?? [])]
  const spoke = work.filter((command) => {
    const [program = command] = command.replace(LAUNCHERS, '').split(' ')
    return signs.some((sign) => sign?.split(/[^\w.-]+/).includes(program))
  })
  const commands = spoke.length > 0 ? spoke : work
  const lone = only(commands)
  if (lone !== undefined) return `Run ${lone.split('\n', 1).join()}`
  const programs = distinct(commands.map((command) => PROGRAM_AND_VERB.exec(command)?.[0]))
  // Where an option hides one command's verb, the program alone stands for all its commands.
  const names = programs.filter((program) => !programs.some((other) => program.startsWith(`${other} `)))
  return names.length > 0 ? `Run ${listed(names)}` : undefined
}

export function urlOf({ log, regions: [step] }: Candidate, excerpt: Excerpt): string | undefined {
  const reported = reportedStepAt(log, step, excerpt.timestamp)
  if (!reported || log.url === undefined) return log.url
  const header = headerOf(reported, log, excerpt) ?? step
  return `${log.url}#step:${reported.number}:${Math.max(1, excerpt.line - (header?.line ?? 1) + 1)}`
}

/** The log heads each child of a composite action like a step, but GitHub numbers lines from the action's own header. */
function headerOf(reported: ReportedStep, log: JobLog, { index }: Excerpt): Region | undefined {
  const headers = log.outline.steps.filter(({ kind, start }) => kind === 'step' && start <= index)
  // GitHub gives a step's start to the second, in which several headers can lie.
  const early = headers.filter(({ timestamp }) => Date.parse(timestamp) < reported.startedAt + 1000)
  const inSecond = early.filter(({ timestamp }) => Date.parse(timestamp) >= reported.startedAt)
  const isComposite = (header: Region): boolean =>
    RUNS_ACTION.test(header.name) &&
    header.end - (header.outputStart ?? 0) < BEFORE_FIRST_CHILD &&
    !log.reportedSteps.some(({ name }) => name === header.name)
  return inSecond.findLast(({ name }) => name === reported.name) ?? inSecond.find(isComposite) ?? early.at(-1)
}
