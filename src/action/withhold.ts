import { code } from '../basics/prose.js'
import type { Config } from '../config/config.js'
import type { Investigation } from '../investigation/investigate.js'
import { CLEANER } from '../report/clean.js'
import { originOfLabel } from '../report/origin.js'
import type { Evidence, Finding } from '../report/report.js'

const WHY =
  'No text from the logs is shown, because the config file could not be read or understood, and its `redact` ' +
  'patterns may hide secrets.'

/**
 * Leaves only cause ids, jobs and links when it is not known what must be redacted.
 * Whatever is kept is named here, so that a new field is withheld until someone has thought about it.
 */
export function withheldIfUnsafe(found: Investigation, { hasUnknownSecrets, mistakes }: Config): Investigation {
  if (!hasUnknownSecrets) return found
  const { tool, version, outcome, partial, run, jobs, findings } = found.report
  const report = {
    ...{ tool, version, outcome, partial, run, jobs },
    findings: findings.map(withheld),
    // The other warnings can name files in an artifact, or quote an uploaded report.
    warnings: [WHY, ...mistakes.map((mistake) => CLEANER.line(mistake))],
  }
  return { ...found, report, unreadArtifacts: { filteredOut: [], unrelated: [] } }
}

function withheld(finding: Finding, index: number): Finding {
  const { cause, role, confidence, transient, count, jobs, history, fingerprint, routine, evidence } = finding
  return {
    ...{ cause, role, confidence, transient, count, jobs, history, fingerprint, routine },
    origin: withheldOrigin(finding),
    // An uploaded report can put any text there.
    rule: 'withheld',
    title: code(cause),
    summary: index === 0 ? WHY : '',
    advice: "Open the job's log.",
    evidence: evidence.map(linkOnly),
  }
}

/** Any reason but a label's names files or versions. */
function withheldOrigin(finding: Finding): Finding['origin'] {
  const labelled = originOfLabel(finding)
  return (
    finding.origin && (finding.origin.kind === labelled.kind ? labelled : { kind: finding.origin.kind, reason: '' })
  )
}

function linkOnly({ line, job, url }: Evidence): Evidence {
  return { source: 'log', line, startLine: line, endLine: line, text: '', job, url }
}
