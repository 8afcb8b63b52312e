// A gate is a job that gathers the results of others, so that a branch's rules can require just that one.
import { diagnose } from '../diagnosis/diagnose.js'
import { CONSEQUENCE_ADVICE, type JobDiagnosis } from '../diagnosis/finding.js'
import { fingerprintOf } from '../diagnosis/fingerprint.js'
import type { JobLog } from '../diagnosis/job-log.js'
import { Locator } from '../diagnosis/locator.js'
import type { Region } from '../structure/region.js'

/** Commands that build and test nothing. */
const IDLE_COMMANDS = new Set(
  'echo printf exit false true : test [ [[ for case esac fi done set read jq grep cat tee break continue'.split(' '),
)
const KEYWORDS = /^(?:(?:if|then|elif|else|do|while|!|[{}()]|\w+=\S*|[\w*|]+\))(?:\s+|$))+/
const COMMENT = /^[ \t]*#.*/gm
/** Strings, here-documents and redirections, in which `;`, `|` and `&` part no commands. */
const DATA = /'[^']*'|"[^"]*"|<<-? ?['"]?(\w+)\b[^]*?\n\1$|\d?>&\d/gm
/** A gate's script is short, and this bounds the time that the patterns here can take. */
const MAX_SCRIPT = 10_000
const SUBSTITUTION = /\$\(\s*([^\s()]+)/g
/** What `needs.*.result` can be. */
const RESULT = /\b(?:success|failure|cancelled)\b/
const COMPARES = /\s[=!]=?\s|\b(?:jq|grep|case)\b/
/** It reads a file, or tests whether a file or a variable is there. */
const INSPECTS = /\b(?:cat|grep|jq)\s|(?:\[|\btest|!) -[a-z] /
const ACTION = /^Run (?:[\w.-]+\/[\w./-]+@|\.\/|docker:)/
const IDLE_ACTION = /^Run (?:actions\/checkout|step-security\/harden-runner)@/

/** The diagnosis that a job gets beside another's failure, if its log shows that it does nothing but report one. */
export function asGate(log: JobLog, followsFailure: boolean): JobDiagnosis | undefined {
  const isGateScript = onlyChecksResults(log, followsFailure)
  if (!isGateScript && !log.matches.some(({ cause }) => cause === 'job.upstream')) return undefined
  const causes = diagnose([log], 'failed', new Locator()).findings.filter(({ role }) => role === 'cause')
  const [verdict] = causes
  if (!verdict || !(isGateScript || causes.every(({ cause }) => cause === 'job.upstream'))) return undefined

  const consequence = {
    cause: 'job.upstream',
    rule: verdict.cause === 'job.upstream' ? verdict.rule : 'job.gate',
    role: 'consequence',
    title: 'It only reports that another job failed',
    summary: 'This job gathers the results of others.',
    advice: CONSEQUENCE_ADVICE,
    confidence: 'high',
    transient: false,
    count: 1,
    fingerprint: fingerprintOf(['job.upstream']),
    tests: [],
    evidence: verdict.evidence,
  } as const
  return { outcome: 'failed', findings: [consequence] }
}

/** A bare `exit 1` counts only in a job that waited: one that ran from the start was checking something else. */
function onlyChecksResults({ failedRegions, outline }: JobLog, followsFailure: boolean): boolean {
  const [failed] = failedRegions
  const script = failed?.script?.join('\n').replace(COMMENT, '')
  if (!failed || script === undefined || script.length > MAX_SCRIPT || !isIdle(script)) return false
  // After work of its own, the result that it checks may be that of its own step.
  const hasWorked = outline.steps.some((step) => step.start < failed.start && isWork(step))
  if (hasWorked) return false
  return RESULT.test(script) ? followsFailure || COMPARES.test(script) : followsFailure && !INSPECTS.test(script)
}

/** Of a step that passed, only the first line is known. */
function isWork({ name }: Region): boolean {
  return name.startsWith('Run ') && (ACTION.test(name) ? !IDLE_ACTION.test(name) : !isIdle(name.slice('Run '.length)))
}

function isIdle(script: string): boolean {
  const substituted = Array.from(script.matchAll(SUBSTITUTION), ([, command = '']) => command)
  const commands = script
    .replace(DATA, '_')
    .replace(/\[\[[^]*?\]\]/g, 'test')
    .replace(/\\\n|\$\([^)]*\)/g, '_')
    .split(/[;&\n]|\|\||\s\|(?!\|)/)
    .flatMap((statement) => /^\S+/.exec(statement.trim().replace(KEYWORDS, '')) ?? [])
  return [...substituted, ...commands].every((command) => IDLE_COMMANDS.has(command))
}
