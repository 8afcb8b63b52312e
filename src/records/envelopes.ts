import { unwrapJson } from './json-lines.js'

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
/** A prompt or a banner may come before the first wrapped line. */
const SAMPLE_LINES = 5

const ISO_TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)`
const CRI = new RegExp(`^(${ISO_TIME}) (stdout|stderr) ([FP])(?: |$)`)
const JOURNAL = new RegExp(
  String.raw`^(?:[A-Z][a-z]{2} [ \d]\d [\d:.]{8,15}|(${ISO_TIME})) [\w.-]{1,64} (?:[\w.@/()-]{1,64}\[\d{1,10}\]|kernel):(?: |$)`,
)
const JOB_AND_STEP = /^[^\t]{1,300}\t[^\t]{1,300}\t/
const STAMPED_JOB_AND_STEP = new RegExp(String.raw`${JOB_AND_STEP.source}\uFEFF?${ISO_TIME} `)

/** The files in which a container runtime keeps a pod's output. */
const cri: Envelope = (line) => {
  const [prefix, timestamp, channel, tag] = CRI.exec(line) ?? []
  return prefix === undefined
    ? undefined
    : { text: line.slice(prefix.length), timestamp, channel, isPartial: tag === 'P' }
}

/** `journalctl`, and syslog files. */
const journal: Envelope = (line) => {
  const [prefix, time] = JOURNAL.exec(line) ?? []
  if (prefix === undefined) return undefined
  return { text: line.slice(prefix.length), timestamp: time?.replace(/([+-]\d\d)(\d\d)$/, '$1:$2') }
}

/** `gh run view --log`. Of a message of several lines, only the first has a timestamp. */
const ghRunView: Envelope = (line) => ({ text: line.replace(JOB_AND_STEP, '') })

/** The envelope that a file's lines are in, going by its first ones. */
export function envelopeOf(sample: Buffer): Envelope | undefined {
  const lines = sample
    .toString()
    .split('\n', SAMPLE_LINES)
    .map((line) => line.replace(/^\uFEFF|\r$/g, ''))
  if (lines.some((line) => STAMPED_JOB_AND_STEP.test(line))) return ghRunView
  return [cri, journal, unwrapJson].find((envelope) => lines.some((line) => envelope(line)))
}
