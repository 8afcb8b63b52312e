import { literally } from '../../../basics/literally.js'
import { findAmong, following, preceding, type LogRecord } from '../../../records/record.js'
import type { CauseId } from '../../../rules/causes.js'
import { isLocalHost } from '../../../rules/host.js'
import { hasPassed, isInPassedTest } from '../../../structure/region.js'
import { isCustom, matchedCause, type Candidate } from '../../candidate.js'
import { firstAfter } from '../../strength.js'
import type { Analyser } from '../analyser.js'
import { keyFaultIn, type KeyFault } from './key-fault.js'
import { hasStopped, isStartUpFailure, startUpFailure, startUpFailureAt, type StartUpFailure } from './start-up.js'
import { startUpText } from './text.js'

const FAILS_TO_START =
  /\binit[ -]?containers?\b|\binitiali[sz](?:er|ation|ing)\b|\b(?:at|during|on) (?:start-?up|boot)|\bstart-?up (?:fail|error)|\bbootstrap(?:ping)? fail|\b(?:failed|unable|could not|cannot|error)(?: to| while)? (?:start|initiali[sz]e)(?:ing)?\b|\[emerg\]/i
const LOADS_ITS_SETTINGS = /\bConfigException\b|\bInit:CrashLoopBackOff\b|\blogs .{0,100}-c [\w-]{0,60}init\b/
const INIT_CONTAINER =
  /(?:^|[/_ -])init(?:iali[sz]er|-?container)(?:$|[/_. -])|\bpods?\/(?:[\w.-]+\/){0,3}(?:[\w-]+-)?init\b/i
// Tools that fetch things "initialise" their folders first.
const NOT_A_SERVICE = /\b(?:repository|submodules?|backend|provider plugins|modules)\b/i
// Python does not say which file it could not load, but its traceback shows the call.
const LOADING_CALLS = ['.load_cert_chain(', '.load_verify_locations(']
const LOADS_CERTIFICATE = new RegExp(LOADING_CALLS.map(literally).join('|'))

const DEFAULT_CERTIFICATE = /DEFAULT CERT|\.traefik\.default\b|\bingress\.local\b|Fake Certificate/
/** A server that was started in the background says so little more before its step ends. */
const LAST_WORDS = 6
const MAX_FAILURES = 20

/** Tells an error that kept TLS from starting from the same error at any other time, and ties its clients' errors to it. */
export const tls: Analyser = {
  causes: /^tls\./,
  keywords: LOADING_CALLS,

  collector: (source) => ({
    onMatch: (match, record, [step]) => {
      const { cause } = match.rule
      if (cause === 'tls.verification') return isAtStartUp(record, source) ? startUpFailure() : undefined
      return isOfAKeyFile(cause, record) ? startUpFailureAt(record, match, step) : undefined
    },
  }),

  review: (candidates) => {
    const named = candidates.map((each) => withDetails(withPythonsFault(each)))
    const failures = named.filter((each) => faultOf(each) && !isInPassedTest(each)).slice(-MAX_FAILURES)
    if (failures.length === 0) return named
    return named.map((each) => {
      const explainedBy = hasPassed(each) ? undefined : failures.find((failure) => brokeClient(failure, each))
      return explainedBy ? { ...each, explainedBy } : each
    })
  },

  describe: ([first], plain) =>
    matchedCause(first) === 'tls.init-failure' ? startUpText(first, faultOf(first), plain) : undefined,
}

function isOfAKeyFile(cause: CauseId, record: LogRecord): boolean {
  if (cause !== 'config.missing') return cause === 'tls.init-failure'
  return findAmong(preceding(record, 2), LOADS_CERTIFICATE) !== undefined
}

function isAtStartUp(record: LogRecord, source: string): boolean {
  if (INIT_CONTAINER.test(record.task) || INIT_CONTAINER.test(source)) return true
  const saysSo = (text: string): boolean =>
    FAILS_TO_START.test(text) && (text === record.text || !NOT_A_SERVICE.test(text))
  const nearby = [record, ...preceding(record, 4), ...following(record, 3)]
  return nearby.some(({ text }) => saysSo(text) || LOADS_ITS_SETTINGS.test(text))
}

function failureOf({ matches: [match] }: Candidate): StartUpFailure | undefined {
  return isStartUpFailure(match?.note) ? match.note : undefined
}

function faultOf(candidate: Candidate): KeyFault | undefined {
  return failureOf(candidate)?.fault ?? pythonsFaultIn(candidate)
}

/** For a pass phrase or a permission, Python raises a bare `OSError` that no rule can know. */
function pythonsFaultIn({ kind, matches, excerpts: [{ lines, keyIndex }], regions }: Candidate): KeyFault | undefined {
  if (matches.length > 0 || (kind !== 'trace' && kind !== 'test')) return undefined
  const [error = '', above] = [lines[keyIndex], lines.slice(0, keyIndex)]
  if (!/\[Errno (?:13|22)\]/.test(error) || !above.slice(-2).some((line) => LOADS_CERTIFICATE.test(line)))
    return undefined
  // OpenSSL asked for a pass phrase, and had no terminal.
  return keyFaultIn([error.replace(/\[Errno 22\].*/, 'pass phrase')], [...above, ...(regions[0]?.script ?? [])])
}

function withPythonsFault(candidate: Candidate): Candidate {
  return pythonsFaultIn(candidate) ? { ...candidate, cause: 'tls.init-failure' } : candidate
}

function withDetails(candidate: Candidate): Candidate {
  const [[key, ...rest], detailed] = [candidate.excerpts, failureOf(candidate)?.excerpt]
  const isFuller = detailed?.index === key.index && detailed.lines.length > key.lines.length
  return isFuller && candidate.kind === 'match' ? { ...candidate, excerpts: [detailed, ...rest] } : candidate
}

/** Whether a client met a server that had no key pair: one that was gone, or that went on with a default or without TLS. */
function brokeClient(failure: Candidate, client: Candidate): boolean {
  const [match] = client.matches
  if (!match || isCustom(client) || client.kind === 'object') return false
  const showsDefault = client.excerpts[0].lines.some((line) => DEFAULT_CERTIFICATE.test(line))
  if (!showsDefault && !isLocalHost(match.captures.host ?? 'localhost')) return false
  if (match.cause === 'tls.verification') return match.rule.id !== 'tls.expired' && !hasStopped(failureOf(failure))
  // The general steps tie a refused connection to a failure in its own step, or in another file.
  const [step] = failure.regions
  const endedAnEarlierStep =
    failure.log === client.log && step !== undefined && step.end < client.start && step.end - failure.end <= LAST_WORDS
  return match.cause === 'network.connection' && endedAnEarlierStep && !firstAfter(failure, failure.log.successes)
}
