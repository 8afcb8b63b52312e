import type { Investigation } from '../../investigation/investigate.js'
import type { Scope } from '../../investigation/scope.js'
import type { Step } from '../step.js'

const KEY_PREFIX = 'faultmark '

/**
 * Names what a comment or a check is about. Open pull requests hold comments from earlier releases, which are found
 * by this exact text: it must never change.
 */
export function keyOf({ settings, environment, run }: Step, kind: Scope['kind']): string {
  const fields = {
    name: settings.name,
    // The file rather than the name, which two workflows can share and `run-name` can change on every run.
    workflow: run.workflowPath ?? run.workflow,
    ...(kind === 'run' ? {} : { job: environment.jobKey }),
  }
  const encoded = Object.entries(fields).map(([field, value]) => `${field}=${encodeURIComponent(value)}`)
  return KEY_PREFIX + encoded.join(' ')
}

export function isKey(text: string): boolean {
  return text.startsWith(KEY_PREFIX)
}

export interface GreenSubject {
  readonly key: string
  /** Absent when it is the whole run. */
  readonly jobName: string | undefined
}

/** Whatever is green now, so that what was published on its failure is out of date. */
export function greenSubjects(step: Step, { scope, report }: Investigation): GreenSubject[] {
  const { settings, environment, run } = step
  // A step with `paths` takes job scope when its job fails, and run scope when the same job is green.
  const ownJobIsGreen =
    scope.kind === 'run' &&
    run.id === environment.ownRun.id &&
    scope.ownJob?.state === 'passed' &&
    settings.paths.length > 0
  const subject = (kind: Scope['kind']): GreenSubject => ({
    key: keyOf(step, kind),
    jobName: kind === 'run' ? undefined : scope.ownJob?.name,
  })
  return [...(report.outcome === 'passed' ? [subject(scope.kind)] : []), ...(ownJobIsGreen ? [subject('job')] : [])]
}
