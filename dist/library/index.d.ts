/** Analyses logs, folders and archives as the files of one job. What cannot be read is a warning in the report. */
export declare function analyse(paths: readonly string[], options?: AnalyseOptions): Promise<Report>

export type CauseId =
  | 'auth.teardown-loop'
  | 'auth.unauthorized'
  | 'auth.forbidden'
  | 'k8s.failed-scheduling'
  | 'k8s.image-pull'
  | 'k8s.failed-mount'
  | 'k8s.probe-failed'
  | 'k8s.evicted'
  | 'k8s.crash-loop'
  | 'k8s.admission'
  | 'tls.init-failure'
  | 'tls.verification'
  | 'network.dns'
  | 'network.connection'
  | 'network.rate-limit'
  | 'network.server-error'
  | 'resource.memory'
  | 'resource.disk'
  | 'resource.port-in-use'
  | 'resource.unavailable'
  | 'runner.timeout'
  | 'runner.lost'
  | 'dependency.resolution'
  | 'dependency.audit'
  | 'build.compile'
  | 'build.lint'
  | 'test.failure'
  | 'process.crash'
  | 'config.missing'
  | 'config.invalid'
  | 'build.docs'
  | 'test.coverage'
  | 'git.failure'
  | 'check.policy'
  | 'publish.conflict'
  | 'job.upstream'
  | 'unknown'

export type Evidence = {
  readonly source: string
  readonly line: number
  readonly startLine: number
  readonly endLine: number
  readonly text: string
  readonly column?: number | undefined
  readonly job?: string | undefined
  readonly step?: string | undefined
  readonly url?: string | undefined
}

/** Title, summary and advice are plain text in which `backticks` mark names and commands. */
export type Finding = {
  readonly cause:
    | 'auth.teardown-loop'
    | 'auth.unauthorized'
    | 'auth.forbidden'
    | 'k8s.failed-scheduling'
    | 'k8s.image-pull'
    | 'k8s.failed-mount'
    | 'k8s.probe-failed'
    | 'k8s.evicted'
    | 'k8s.crash-loop'
    | 'k8s.admission'
    | 'tls.init-failure'
    | 'tls.verification'
    | 'network.dns'
    | 'network.connection'
    | 'network.rate-limit'
    | 'network.server-error'
    | 'resource.memory'
    | 'resource.disk'
    | 'resource.port-in-use'
    | 'resource.unavailable'
    | 'runner.timeout'
    | 'runner.lost'
    | 'dependency.resolution'
    | 'dependency.audit'
    | 'build.compile'
    | 'build.lint'
    | 'test.failure'
    | 'process.crash'
    | 'config.missing'
    | 'config.invalid'
    | 'build.docs'
    | 'test.coverage'
    | 'git.failure'
    | 'check.policy'
    | 'publish.conflict'
    | 'job.upstream'
    | 'unknown'
  readonly rule: string
  readonly role: 'cause' | 'consequence' | 'recovered' | 'incidental'
  readonly title: string
  readonly summary: string
  readonly advice: string
  readonly confidence: 'high' | 'medium' | 'low'
  readonly transient: boolean
  readonly count: number
  readonly jobs: readonly string[]
  readonly fingerprint: string
  readonly evidence: readonly Readonly<{
    source: string
    line: number
    startLine: number
    endLine: number
    text: string
    column?: number | undefined
    job?: string | undefined
    step?: string | undefined
    url?: string | undefined
  }>[]
  readonly runbook?: string | undefined
  readonly history?:
    | Readonly<{
        label: 'new' | 'base-failing' | 'flaky'
        runs: readonly Readonly<{ id: number; attempt: number; url: string }>[]
        base?: Readonly<{ branch: string; runCount: number; isOwn?: boolean | undefined }> | undefined
      }>
    | undefined
  readonly origin?:
    | Readonly<{
        kind: 'unknown' | 'flaky' | 'base' | 'change' | 'environment'
        reason: string
        links?: readonly Readonly<{ text: string; url: string }>[] | undefined
      }>
    | undefined
  readonly drift?:
    | readonly Readonly<{
        name: string
        from: string
        to: string
        kind?:
          | 'runner-image'
          | 'action'
          | 'tool'
          | 'container'
          | 'python'
          | 'npm'
          | 'cargo'
          | 'go'
          | 'jvm'
          | 'ruby'
          | 'apt'
          | undefined
        tie?: 'raised-inside' | 'named' | undefined
      }>[]
    | undefined
  readonly tests?: readonly string[] | undefined
  readonly step?: string | undefined
  readonly failures?:
    | readonly Readonly<{
        message: string
        name?: string | undefined
        location?: Readonly<{ path: string; line: number }> | undefined
      }>[]
    | undefined
  readonly moreFailures?: number | undefined
  readonly commands?: readonly Readonly<{ purpose: 'reproduce' | 'fix'; command: string }>[] | undefined
  readonly custom?: boolean | undefined
  readonly routine?: boolean | undefined
  readonly location?: Readonly<{ path: string; line: number }> | undefined
}

export type History = {
  readonly label: 'new' | 'base-failing' | 'flaky'
  readonly runs: readonly Readonly<{ id: number; attempt: number; url: string }>[]
  readonly base?: Readonly<{ branch: string; runCount: number; isOwn?: boolean | undefined }> | undefined
}

export type Job = {
  readonly id: string
  readonly name: string
  readonly outcome: 'unknown' | 'failed' | 'passed'
  readonly url?: string | undefined
}

/** The JSON report, described in docs/report.md. Its text is redacted, but still untrusted. */
export type Report = {
  readonly tool: 'faultmark'
  readonly version: 1
  readonly outcome: 'unknown' | 'failed' | 'passed'
  readonly partial: boolean
  readonly jobs: readonly Readonly<{
    id: string
    name: string
    outcome: 'unknown' | 'failed' | 'passed'
    url?: string | undefined
  }>[]
  readonly findings: readonly Readonly<{
    cause:
      | 'auth.teardown-loop'
      | 'auth.unauthorized'
      | 'auth.forbidden'
      | 'k8s.failed-scheduling'
      | 'k8s.image-pull'
      | 'k8s.failed-mount'
      | 'k8s.probe-failed'
      | 'k8s.evicted'
      | 'k8s.crash-loop'
      | 'k8s.admission'
      | 'tls.init-failure'
      | 'tls.verification'
      | 'network.dns'
      | 'network.connection'
      | 'network.rate-limit'
      | 'network.server-error'
      | 'resource.memory'
      | 'resource.disk'
      | 'resource.port-in-use'
      | 'resource.unavailable'
      | 'runner.timeout'
      | 'runner.lost'
      | 'dependency.resolution'
      | 'dependency.audit'
      | 'build.compile'
      | 'build.lint'
      | 'test.failure'
      | 'process.crash'
      | 'config.missing'
      | 'config.invalid'
      | 'build.docs'
      | 'test.coverage'
      | 'git.failure'
      | 'check.policy'
      | 'publish.conflict'
      | 'job.upstream'
      | 'unknown'
    rule: string
    role: 'cause' | 'consequence' | 'recovered' | 'incidental'
    title: string
    summary: string
    advice: string
    confidence: 'high' | 'medium' | 'low'
    transient: boolean
    count: number
    jobs: readonly string[]
    fingerprint: string
    evidence: readonly Readonly<{
      source: string
      line: number
      startLine: number
      endLine: number
      text: string
      column?: number | undefined
      job?: string | undefined
      step?: string | undefined
      url?: string | undefined
    }>[]
    runbook?: string | undefined
    history?:
      | Readonly<{
          label: 'new' | 'base-failing' | 'flaky'
          runs: readonly Readonly<{ id: number; attempt: number; url: string }>[]
          base?: Readonly<{ branch: string; runCount: number; isOwn?: boolean | undefined }> | undefined
        }>
      | undefined
    origin?:
      | Readonly<{
          kind: 'unknown' | 'flaky' | 'base' | 'change' | 'environment'
          reason: string
          links?: readonly Readonly<{ text: string; url: string }>[] | undefined
        }>
      | undefined
    drift?:
      | readonly Readonly<{
          name: string
          from: string
          to: string
          kind?:
            | 'runner-image'
            | 'action'
            | 'tool'
            | 'container'
            | 'python'
            | 'npm'
            | 'cargo'
            | 'go'
            | 'jvm'
            | 'ruby'
            | 'apt'
            | undefined
          tie?: 'raised-inside' | 'named' | undefined
        }>[]
      | undefined
    tests?: readonly string[] | undefined
    step?: string | undefined
    failures?:
      | readonly Readonly<{
          message: string
          name?: string | undefined
          location?: Readonly<{ path: string; line: number }> | undefined
        }>[]
      | undefined
    moreFailures?: number | undefined
    commands?: readonly Readonly<{ purpose: 'reproduce' | 'fix'; command: string }>[] | undefined
    custom?: boolean | undefined
    routine?: boolean | undefined
    location?: Readonly<{ path: string; line: number }> | undefined
  }>[]
  readonly warnings: readonly string[]
  readonly run?: Readonly<{ id: number; attempt: number; workflow: string; headSha: string; url: string }> | undefined
  readonly rerun?: Readonly<{ number: number; limit: number }> | undefined
}

export type Run = {
  readonly id: number
  readonly attempt: number
  readonly workflow: string
  readonly headSha: string
  readonly url: string
}

export interface AnalyseOptions {
  /** Logs of the same job when it passed. What they print too is not blamed. */
  readonly baseline?: readonly string[]
  /** The path of a config file. None is looked for. */
  readonly config?: string
  /** How many threads it may start, if the input is large. The default is 0. */
  readonly workers?: number
}
