import { code, listed } from '../diagnosis/prose.js'
import { cutEnd } from './cut.js'
import { markedLines } from './evidence.js'
import type { Finding, Location, Report, Role } from './report.js'
import { asSentence, jobsOf, placeOf, ROLE_LABELS } from './wording.js'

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

const MAX_ANNOTATIONS = 150
const MAX_TITLE = 255
// A workflow command's message is cut here.
const MAX_MESSAGE = 4096
// The limit is 64 KB, and a UTF-16 unit takes at most three bytes.
const MAX_DETAILS = 20_000
const MAX_JOB_NAMES = 3

/** One annotation for each finding, causes first. One with no place in the repository goes on `fallbackPath`. */
export function annotationsOf(report: Report, fallbackPath: string): Annotation[] {
  return report.findings.slice(0, MAX_ANNOTATIONS).map((finding) => {
    const { role, title, location, evidence } = finding
    const details = evidence.map((excerpt) => [placeOf(excerpt), ...markedLines(excerpt)].join('\n')).join('\n\n')
    return {
      ...(location && isInRepository(location) ? location : { path: fallbackPath, line: 1 }),
      level: LEVELS[role],
      title: cutEnd(role === 'cause' ? title : `${ROLE_LABELS[role]}: ${title}`, MAX_TITLE),
      message: cutEnd(messageOf(finding, report), MAX_MESSAGE),
      ...(details !== '' && { details: cutEnd(details, MAX_DETAILS) }),
    }
  })
}

function isInRepository({ path, line }: Location): boolean {
  return Number.isInteger(line) && line >= 1 && path.split('/').every((part) => !['', '.', '..'].includes(part))
}

function messageOf(finding: Finding, report: Report): string {
  const jobs = report.jobs.length > 1 ? jobsOf(finding, report).map((job) => code(job.name)) : []
  return [
    // GitHub refuses an empty message.
    finding.summary || asSentence(finding.title),
    jobs.length > 0 ? `In ${listed(jobs, MAX_JOB_NAMES)}.` : '',
    finding.advice,
  ]
    .filter((paragraph) => paragraph !== '')
    .join('\n\n')
}
