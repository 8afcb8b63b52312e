import type { Analysis } from '../analysis/analyse.js'
import { distinct } from '../basics/lists.js'
import type { Diff } from '../github/diffs.js'
import type { WorkflowRun } from '../github/runs.js'
import type { PastOfCause } from '../history/past.js'
import type { CauseFacts } from '../origin/facts.js'
import { Layout, pathsIn } from '../origin/layout.js'
import { originOf } from '../origin/origin.js'
import type { Cleaner } from '../report/clean.js'
import { jobsOf } from '../report/jobs.js'
import { withHistory, withOrigin } from '../report/origin.js'
import type { Finding } from '../report/report.js'
import { repositoryUrlOf } from '../report/wording.js'
import type { Background } from './background.js'
import type { WorkflowFile } from './workflow-file.js'

interface OriginSources {
  readonly run: WorkflowRun
  readonly background: Background
  readonly pastOf: (cause: Finding) => PastOfCause
  readonly workflowFile: WorkflowFile
  readonly repositoryFiles: readonly string[]
  readonly clean: Cleaner
}

/** The report's findings, with a label and an origin on each cause. */
export function withOrigins(analysis: Analysis, sources: OriginSources): Finding[] {
  const { run, background, pastOf, repositoryFiles, workflowFile, clean } = sources
  const layout = new Layout(repositoryFiles)
  return analysis.report.findings.map((finding) => {
    if (finding.role !== 'cause') return finding
    const { history, ...past } = pastOf(finding)
    const cause = withHistory(finding, history, clean)
    const involved = involvedInAllJobs(cause, analysis)
    const jobNames = jobsOf(cause, analysis.report).map(({ name }) => name)
    const declared = distinct(jobNames.map((name) => workflowFile.job(name))).flatMap(({ steps }) => steps)
    const commands = [
      ...involved.stepNames,
      ...involved.script,
      ...declared.flatMap(({ name, script }) => [name, script]),
    ]
    const facts = {
      ...{ cause, ...past, involved, layout, hasPull: background.pull !== undefined },
      pathsInUse: pathsIn(commands.join('\n')),
      diff: joined(cause.jobs.map((id) => background.diffs.get(id))),
      repositoryUrl: repositoryUrlOf(run) ?? '',
      workflow: workflowOf(cause, jobNames, sources),
    }
    return withOrigin(cause, originOf(facts), clean)
  })
}

function involvedInAllJobs(cause: Finding, { jobFindingsOf }: Analysis): CauseFacts['involved'] {
  const parts = jobFindingsOf(cause).flatMap(({ involved }) => involved ?? [])
  const all = (key: keyof CauseFacts['involved']): string[] => distinct(parts.flatMap((part) => part[key]))
  return {
    frames: all('frames'),
    testFiles: all('testFiles'),
    packages: all('packages'),
    script: all('script'),
    directories: all('directories'),
    stepNames: all('stepNames'),
    requirements: all('requirements'),
  }
}

function joined(diffs: readonly (Diff | undefined)[]): Diff {
  const byPath = new Map(distinct(diffs).flatMap(({ files }) => files.map((file) => [file.path, file] as const)))
  return { files: [...byPath.values()], isWhole: diffs.every((diff) => diff?.isWhole) }
}

function workflowOf(
  cause: Finding,
  names: readonly string[],
  { run, workflowFile }: OriginSources,
): CauseFacts['workflow'] {
  const own = names.map((name) => workflowFile.job(name))
  const step = cause.step ?? cause.evidence[0]?.step
  const steps = step === undefined ? [] : distinct(names.map((name) => workflowFile.step(name, step)))
  const others = own.includes(undefined) ? [] : workflowFile.jobs.filter((job) => !own.includes(job))
  return {
    path: run.workflowPath,
    failedSteps: steps,
    otherJobs: others,
    isCalled: names.some((name) => name.includes(' / ')),
  }
}
