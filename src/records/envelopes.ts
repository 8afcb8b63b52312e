import { NEWLINE } from '../basics/bytes.js'
import { clean, POD } from './clean.js'
import { jsonLines } from './json-lines.js'

/** What a line holds once its envelope is off. */
export interface Content {
  readonly text: string
  readonly timestamp?: string | undefined
  /** The collector cut the line here, and the next piece of the same channel goes on with it. */
  readonly isPartial?: boolean
  readonly channel?: string | undefined
}

/** How a log collector wraps each line. Gives undefined for a line that is not so wrapped. */
export type Envelope = (line: string) => Content | undefined

export const SAMPLE_BYTES = 32 * 1024
/** Enough for the names of a job and a step, and the time. */
export const JOB_COLUMN_BYTES = 1024
/** A prompt or a banner may come before the first wrapped line. */
const SAMPLE_LINES = 5
// How any of the envelopes begins. Most files are done with after this one test.
const MAY_BE_WRAPPED = /^(?:\{|\[pod\/|[A-Z][a-z]{2},? [ \d]\d |._bk;|\d{4}-\S+ (?:std|\S+ \S+:)|[^\t]+\t[^\t]+\t)/

// journald leaves the colon out of a zone's offset.
const COLLECTOR_TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)`
const CRI = new RegExp(`^(${COLLECTOR_TIME}) (stdout|stderr) ([FP])(?: |$)`)
// A logger's level can stand where a host or a tag would.
const LEVEL = '(?:trace|debug|info|notice|warn|warning|error|fatal|panic|failed)'
const TIME_AND_HOST = String.raw`^(?:[A-Z][a-z]{2} [ \d]\d [\d:.]{8,15}|(${COLLECTOR_TIME})) (?!${LEVEL} )(?<host>[\w.-]{1,64}) `
const TAG_AND_PROCESS = String.raw`[\w.@/()-]{1,64}\[\d{1,10}\]`
const JOURNAL = new RegExp(`${TIME_AND_HOST}(?:${TAG_AND_PROCESS}|kernel):(?: |$)`, 'i')
const SYSLOG = new RegExp(
  String.raw`^(?!\S+Z )${TIME_AND_HOST}(?:${TAG_AND_PROCESS}|(?!${LEVEL}:)[a-z][\w.@/-]{0,63}):(?: |$)`,
  'i',
)
const JOURNAL_REMARK = /^-- .* --$/
const LEADING_TIME = new RegExp(`^(${COLLECTOR_TIME})(?: |$)`)
const RUNNER_SIGNS = ['##[group]', '##[error]', 'Current runner version:']
const JOB_AND_STEP = /^[^\t]{1,300}\t[^\t]{1,300}\t/
const STAMPED_JOB_AND_STEP = new RegExp(String.raw`${JOB_AND_STEP.source}\uFEFF?${COLLECTOR_TIME} `)

// eslint-disable-next-line no-control-regex -- the agent hides its timestamps in an escape sequence
const BUILDKITE_TIME = /\x1b_bk;t=(\d{13})\x07/g
const PAGE_TIME = /^[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d GMT(?:[ \t]|$)/

/** The files in which a container runtime keeps a pod's output. */
const cri: Envelope = (line) => {
  const [prefix, timestamp, channel, tag] = CRI.exec(line) ?? []
  return prefix === undefined
    ? undefined
    : { text: line.slice(prefix.length), timestamp, channel, isPartial: tag === 'P' }
}

/** `journalctl`, and syslog files. */
function journal(pattern: RegExp): Envelope {
  return (line) => {
    const [prefix, time] = pattern.exec(line) ?? []
    if (prefix === undefined) return undefined
    return { text: line.slice(prefix.length), timestamp: time?.replace(/([+-]\d\d)(\d\d)$/, '$1:$2') }
  }
}

/** In the Actions runner's own form, which the search for keywords skips. */
function runnerStamp(time: Date): string {
  return time.toISOString().replace('Z', '0000Z')
}

/** A raw Buildkite log. Each redraw of a line has its own time. */
const buildkite: Envelope = (line) => {
  const [first] = line.matchAll(BUILDKITE_TIME)
  return first && { text: line.replace(BUILDKITE_TIME, ''), timestamp: runnerStamp(new Date(Number(first[1]))) }
}

/** Text copied from GitHub's page with its timestamps shown. Some browsers give each time a line of its own. */
const page: Envelope = (line) => {
  const [prefix] = PAGE_TIME.exec(line) ?? []
  const time = new Date(prefix ?? NaN)
  if (prefix === undefined || Number.isNaN(time.getTime())) return undefined
  return { text: line.slice(prefix.length), timestamp: runnerStamp(time), isPartial: prefix.endsWith('GMT') }
}

/** `gh run view --log`. Of a message of several lines, only the first has a timestamp. */
const ghRunView: Envelope = (line) => ({ text: line.replace(JOB_AND_STEP, '') })

/** `kubectl logs --prefix` of a container whose output has parts of its own, which its label would hide. */
function onePod(label: string): Envelope {
  return (line) => {
    const text = line.startsWith(label) ? line.slice(label.length) : line
    const [stamp = '', timestamp] = text === line ? [] : (LEADING_TIME.exec(text) ?? [])
    return { text: text.slice(stamp.length), timestamp }
  }
}

/** The job in whose column of `gh run view --log` a line stands, going by its first bytes. */
export function jobNamedBy(start: Buffer): string | undefined {
  const [line = ''] = start.toString('utf8', 0, JOB_COLUMN_BYTES).split('\n', 1)
  return STAMPED_JOB_AND_STEP.test(line) ? line.slice(0, line.indexOf('\t')) : undefined
}

/** The envelope that a file's lines are in, going by its first ones. */
export function envelopeOf(sample: Buffer): Envelope | undefined {
  const lines = firstLinesOf(sample)
  if (!lines.some((line) => MAY_BE_WRAPPED.test(line))) return undefined
  if (lines.some((line) => STAMPED_JOB_AND_STEP.test(line))) return ghRunView
  const pod = lines.map((line) => POD.exec(line)?.[0]).find(Boolean)
  if (pod && hasPartsOfItsOwn(sample, lines)) return onePod(pod)
  if (isSyslog(lines)) return journal(SYSLOG)
  return [cri, buildkite, page, journal(JOURNAL), jsonLines(lines)].find((envelope) =>
    lines.some((line) => envelope(line)),
  )
}

function firstLinesOf(sample: Buffer): string[] {
  let end = 0
  for (let line = 0; line < SAMPLE_LINES; line++) end = sample.indexOf(NEWLINE, end) + 1 || sample.length
  const lines = sample.toString('utf8', 0, end).split('\n', SAMPLE_LINES)
  return lines.map((line) => line.replace(/^\uFEFF|\r$/g, '')).filter((line) => line !== '')
}

function hasPartsOfItsOwn(sample: Buffer, lines: readonly string[]): boolean {
  const isLabelled = (line: string): boolean => POD.test(line) && !clean(line).task.startsWith('pod/')
  return lines.some(isLabelled) || RUNNER_SIGNS.some((sign) => sample.includes(sign))
}

/** A tag without a process id looks like any logger's, so all the lines must have one, and the same host. */
function isSyslog(lines: readonly string[]): boolean {
  const entries = lines.filter((line) => !JOURNAL_REMARK.test(line))
  const hosts = new Set(entries.map((line) => SYSLOG.exec(line)?.groups?.host))
  return entries.length > 1 && hosts.size === 1 && !hosts.has(undefined)
}
