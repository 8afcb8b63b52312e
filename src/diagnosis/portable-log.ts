import type { Rule } from '../rules/rule.js'
import type { RuleMatch } from './collect/rule-matches.js'
import type { ScannedLog } from './job-log.js'

/** A scanned log as plain data, which can pass between threads. A match's `precedence` says which its rule is. */
export interface PortableLog extends Omit<ScannedLog, 'matches' | 'baseline'> {
  readonly matches: readonly (Omit<RuleMatch, 'rule'> & { readonly rule: undefined })[]
  readonly baseline: undefined
}

export function toPortable(log: ScannedLog): PortableLog {
  return { ...log, baseline: undefined, matches: log.matches.map((match) => ({ ...match, rule: undefined })) }
}

/** `rules` and `baseline` are this thread's copies of those with which the log was scanned. */
export function fromPortable(log: PortableLog, rules: readonly Rule[], baseline: ScannedLog['baseline']): ScannedLog {
  const matches = log.matches.map((match) => {
    const rule = rules[match.precedence]
    if (!rule) throw new Error('The log was scanned with other rules.')
    return { ...match, rule }
  })
  return { ...log, baseline, matches }
}
