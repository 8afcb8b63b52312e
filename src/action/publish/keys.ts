import type { Investigation } from '../../investigation/investigate.js'
import type { Scope } from '../../investigation/scope.js'
import type { Step } from '../step.js'

const KEY_START = 'faultmark'

/** What a comment, an issue or a check is about: a run, or one job. */
export interface Topic {
  /** Open pull requests hold comments and checks from earlier releases, found by this exact text. It must never change. */
  readonly key: string
  /** The job that called the reusable workflow. Every call has the same key. */
  readonly call: string | undefined
  /** The key with all else that tells apart the checks on one commit. */
  readonly checkId: string
  /** Absent when it is the whole run. */
  readonly jobName: string | undefined
}

export function topicOf({ settings, environment, run }: Step, scope: Scope, kind = scope.kind): Topic {
  const jobName = kind === 'run' ? undefined : scope.ownJob?.name
  // GitHub shows a job of a reusable workflow as `caller / job`, and names the caller nowhere else.
  const call = /^(.+) \/ /.exec(jobName ?? '')?.[1]
  const fields = {
    name: settings.name,
    // The file rather than the name, which two workflows can share and `run-name` can change on every run.
    workflow: run.workflowPath ?? run.workflow,
    job: kind === 'run' ? undefined : environment.jobKey,
  }
  const key = keyWith(KEY_START, fields)
  return { key, call, checkId: keyWith(key, { call, event: run.event }), jobName }
}

export function isKey(text: string): boolean {
  return text.startsWith(`${KEY_START} `)
}

/** Whatever is green now, so that what was published on its failure is out of date. */
export function greenTopics(step: Step, { scope, report }: Investigation): Topic[] {
  const { settings, environment, run } = step
  // A step with `paths` takes job scope when its job fails, and run scope when the same job is green.
  const ownJobIsGreen =
    scope.kind === 'run' &&
    run.id === environment.ownRun.id &&
    scope.ownJob?.state === 'passed' &&
    settings.paths.length > 0
  return [
    ...(report.outcome === 'passed' ? [topicOf(step, scope)] : []),
    ...(ownJobIsGreen ? [topicOf(step, scope, 'job')] : []),
  ]
}

/** The topics that have passed, and last the one that has failed. */
export function decidedTopics(step: Step, investigation: Investigation): { topic: Topic; hasFailed: boolean }[] {
  const { scope, report } = investigation
  return [
    ...greenTopics(step, investigation).map((topic) => ({ topic, hasFailed: false })),
    ...(report.outcome === 'failed' ? [{ topic: topicOf(step, scope), hasFailed: true }] : []),
  ]
}

export function keyWith(key: string, fields: Readonly<Record<string, string | undefined>>): string {
  const encoded = Object.entries(fields).flatMap(([field, value]) =>
    value === undefined ? [] : `${field}=${encodeURIComponent(value)}`,
  )
  return [key, ...encoded].join(' ')
}

/** Invisible once rendered. A key cannot end the HTML comment, because `>` is encoded in it. */
export function markerOf(key: string): string {
  return `<!-- ${key} -->`
}
