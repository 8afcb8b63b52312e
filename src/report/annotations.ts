import { distinctBy, sum } from '../basics/lists.js'
import { asSentence, code, counted, listed } from '../basics/prose.js'
import { cutEnd } from './cut.js'
import { markedLines } from './evidence.js'
import { jobsOf } from './jobs.js'
import { adviceToShow, shownAs, speaksForItself } from './prominence.js'
import type { Failure, Finding, Location, Report, Role } from './report.js'
import { commandIntro, logPlaceOf, ROLE_LABELS } from './wording.js'

export interface Annotation {
  readonly path: string
  readonly line: number
  readonly level: 'failure' | 'warning' | 'notice'
  readonly title: string
  readonly message: string
  readonly details?: string
}

const LEVELS: Record<Role, Annotation['level']> = {
  cause: 'failure',
  consequence: 'notice',
  recovered: 'warning',
  incidental: 'notice',
}

/** A check takes 50 a request, and GitHub shows 10 errors of a step's workflow commands. */
export const MAX_ANNOTATIONS = { check: 150, workflow: 10 }
const MAX_TITLE = 255
// A workflow command's message is cut here.
const MAX_MESSAGE = 4096
// The limit is 64 KB, and a UTF-16 unit takes at most three bytes.
const MAX_DETAILS = 20_000
const MAX_COMMAND = 400
const MAX_JOB_NAMES = 3

/**
 * One annotation for each failure with a place, and one for each finding with none, which goes where `fallbackOf` says.
 * When there are more than `limit`, every cause has its first before any has its second.
 */
export function annotationsOf(
  report: Report,
  fallbackOf: (finding: Finding) => Location,
  limit = MAX_ANNOTATIONS.check,
): Annotation[] {
  const causes = shownAs('cause', report)
  const ofCauses = causes.map((cause) => annotationsOfCause(cause, report, fallbackOf))
  const noted = shownAs('line', report).map((finding) => annotationOf(finding, report, fallbackOf))
  const ordered = [...ofCauses.flatMap((each) => each.slice(0, 1)), ...ofCauses.flatMap((each) => each.slice(1))]
  // The legs of a matrix may share some of their failures and not others.
  const all = distinctBy(ordered, ({ path, line, title }) => `${path}:${line} ${title}`)
  const left = Math.max(0, all.length - limit) + sum(causes.map(({ moreFailures = 0 }) => moreFailures))
  const rest = `${counted(left, 'more failure')} had no room for an annotation: see the summary.`
  const kept = all.slice(0, limit)
  const last = left > 0 ? kept.pop() : undefined
  if (last) kept.push({ ...last, message: `${cutEnd(last.message, MAX_MESSAGE - rest.length - 2)}\n\n${rest}` })
  // GitHub counts each level of workflow commands apart, so these take no room from a cause.
  return [...kept, ...noted.slice(0, Math.min(limit, MAX_ANNOTATIONS.check - kept.length))]
}

function annotationsOfCause(cause: Finding, report: Report, fallbackOf: (finding: Finding) => Location): Annotation[] {
  const whole = annotationOf(cause, report, fallbackOf)
  const { failures = [] } = cause
  const placed = failures.flatMap((failure, index): Annotation[] => {
    const { location } = failure
    if (!location || !isInRepository(location)) return []
    // The first failure is the one that the finding's title and excerpt are about.
    if (index === 0 && location.path === whole.path && location.line === whole.line) return []
    const title = cutEnd(speaksForItself(cause) ? titleOf(failure) : cause.title, MAX_TITLE)
    return [{ ...location, level: 'failure', title, message: textOf(failure) }]
  })
  const [first] = failures
  const isOneOfMany = first !== undefined && failures.length > 1 && speaksForItself(cause)
  return [isOneOfMany ? { ...whole, title: cutEnd(titleOf(first), MAX_TITLE) } : whole, ...placed]
}

function titleOf({ name, message }: Failure): string {
  return name === undefined ? message || 'Failed' : `${code(name)} failed`
}

function textOf(failure: Failure): string {
  return failure.name !== undefined && failure.message !== ''
    ? `${titleOf(failure)}: ${failure.message}`
    : titleOf(failure)
}

function annotationOf(finding: Finding, report: Report, fallbackOf: (finding: Finding) => Location): Annotation {
  const { role, title, location, evidence } = finding
  const details = evidence.map((excerpt) => [logPlaceOf(excerpt), ...markedLines(excerpt)].join('\n')).join('\n\n')
  return {
    ...(location && isInRepository(location) ? location : fallbackOf(finding)),
    level: LEVELS[role],
    title: cutEnd(role === 'cause' ? title : `${ROLE_LABELS[role]}: ${title}`, MAX_TITLE),
    message: cutEnd(messageOf(finding, report), MAX_MESSAGE),
    ...(details !== '' && { details: cutEnd(details, MAX_DETAILS) }),
  }
}

function isInRepository({ path, line }: Location): boolean {
  return Number.isInteger(line) && line >= 1 && path.split('/').every((part) => !['', '.', '..'].includes(part))
}

function messageOf(finding: Finding, report: Report): string {
  const { summary, title, failures: [first] = [], commands = [] } = finding
  const jobs = report.jobs.length > 1 ? jobsOf(finding, report).map((job) => code(job.name)) : []
  return [
    // GitHub refuses an empty message.
    first && speaksForItself(finding) ? textOf(first) : summary || asSentence(title),
    jobs.length > 0 ? `In ${listed(jobs, MAX_JOB_NAMES)}.` : '',
    adviceToShow(finding),
    // The message may be cut, and part of a command could do something else.
    ...commands
      .filter(({ command }) => command.length <= MAX_COMMAND)
      .slice(0, 2)
      .map(({ purpose, command }) => `${commandIntro({ purpose }, finding)} ${command}`),
  ]
    .filter((paragraph) => paragraph !== '')
    .join('\n\n')
}
