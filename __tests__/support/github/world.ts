// What the stand-in for GitHub holds. A test arranges it, and reads back what the action wrote.

export const REPOSITORY = { id: 77, owner: 'acme', name: 'shop', fullName: 'acme/shop' }
export const SERVER_URL = 'https://github.test'
export const TOKEN = 'token-for-the-stand-in'
export const BOT = 'github-actions[bot]'
export const HEAD_SHA = 'a1'.repeat(20)
export const OTHER_SHA = 'b2'.repeat(20)
export const MERGE_SHA = 'd4'.repeat(20)
export const PULL_NUMBER = 12

/** A time so many minutes into the run. By default jobs run from minute 0 to 10, and upload at minute 9. */
export function minute(minutes: number): string {
  return new Date(Date.UTC(2026, 0, 2, 3, 0) + minutes * 60_000).toISOString().replace('.000', '')
}

export interface Run {
  id: number
  attempt: number
  workflow: string
  path: string
  event: string
  /** What a listener is told. Null while the run goes on. */
  conclusion: string | null
  headSha: string
  branch: string
  headRepository: string
}

export interface Step {
  number: number
  name: string
  conclusion: string
  startedAt: string
  completedAt: string
}

export interface Job {
  id: number
  runId: number
  attempt: number
  name: string
  /** Null while it runs. */
  conclusion: string | null
  startedAt: string
  completedAt: string
  /** Empty when it never got a runner. */
  runnerName: string
  labels: string[]
  /** For so many more listings it is shown as running, although it has ended. */
  lag?: number
  steps: Step[]
  /** Absent when GitHub has none. */
  log?: string | Uint8Array
  /** The messages of its failure annotations. */
  annotations: string[]
}

export interface Artifact {
  id: number
  runId: number
  name: string
  content: string | Uint8Array
  createdAt: string
  expired: boolean
}

export interface Pull {
  number: number
  headSha: string
  branch: string
  headRepository: string
}

export interface ChangedFile {
  filename: string
  /** By default `modified`. */
  status?: string
  previous_filename?: string
  patch?: string
}

export interface Issue {
  number: number
  author: string
  title: string
  body: string
  state: 'open' | 'closed'
  reason?: string
  /** GitHub lists pull requests among the issues. */
  isPull?: boolean
  /** Greater for a later change. */
  updated: number
}

export interface Comment {
  id: number
  /** Or an issue's. */
  pullNumber: number
  author: string
  body: string
}

export interface Annotation {
  path: string
  start_line: number
  end_line: number
  annotation_level: string
  title?: string
  message: string
  raw_details?: string
}

export interface Check {
  id: number
  name: string
  headSha: string
  /** The run whose suite it joined. */
  runId: number
  externalId?: string
  conclusion?: string
  title: string
  summary: string
  annotations: Annotation[]
}

export type Permissions = Partial<
  Record<'actions' | 'checks' | 'contents' | 'issues' | 'pull-requests', 'read' | 'write'>
>

export class World {
  run: Run = {
    id: 500,
    attempt: 1,
    workflow: 'CI',
    path: '.github/workflows/ci.yml',
    event: 'pull_request',
    conclusion: 'failure',
    headSha: HEAD_SHA,
    branch: 'fix-cart',
    headRepository: REPOSITORY.fullName,
  }
  pulls: Pull[] = [{ number: PULL_NUMBER, headSha: HEAD_SHA, branch: 'fix-cart', headRepository: REPOSITORY.fullName }]
  /** Other runs, newest first. */
  pastRuns: Run[] = []
  jobs: Job[] = []
  artifacts: Artifact[] = []
  /** The paths of the repository's files. */
  files: string[] = []
  /** Files' texts by commit, then by path. The default branch's are under `main`. */
  contents: Record<string, Record<string, string>> = {}
  /** The patches from the head commit to each other commit, by path. GitHub gives none for a large change. */
  patches: Record<string, Record<string, string | undefined>> = {}
  /** The files that the pull request changes. */
  changedFiles: ChangedFile[] = []
  /** What the head commit has changed since each earlier commit or branch. */
  changesSince: Record<string, { files: ChangedFile[]; status?: string }> = {}
  comments: Comment[] = []
  issues: Issue[] = []
  hasIssues = true
  checks: Check[] = []
  /** The commits at the tips of this repository's branches. */
  branches: Record<string, string> = { 'fix-cart': HEAD_SHA }
  /** What is left of the hour's requests. */
  requestsLeft = 1000
  permissions: Permissions = { actions: 'read', checks: 'write', contents: 'read', 'pull-requests': 'write' }
  /** Whose token the action holds. */
  login = BOT
  private lastId = 999

  nextId(): number {
    return ++this.lastId
  }

  /** Adds a job that has failed, unless told otherwise. */
  addJob(job: Partial<Job> & Pick<Job, 'name'>): Job {
    const { conclusion = 'failure', startedAt = minute(0), completedAt = minute(10) } = job
    const id = job.id ?? this.nextId()
    const steps = conclusion === null ? [] : [{ number: 1, name: 'Run tests', conclusion, startedAt, completedAt }]
    const defaults = {
      id,
      runId: this.run.id,
      attempt: this.run.attempt,
      runnerName: `runner ${id}`,
      labels: ['ubuntu-latest'],
      steps,
      annotations: [],
    }
    const added = { ...defaults, conclusion, startedAt, completedAt, ...job }
    this.jobs.push(added)
    return added
  }

  /** Adds a push to `main`, older than those added before, which has failed if any of its jobs has. */
  addPastRun(jobs: (Partial<Job> & Pick<Job, 'name'>)[], changes: Partial<Run> = {}): Run {
    const id = 499 - this.pastRuns.length
    const added = jobs.map((job) => this.addJob({ runId: id, attempt: 1, ...job }))
    const conclusion = added.some((job) => job.conclusion === 'failure') ? 'failure' : 'success'
    const onMain = { event: 'push', branch: 'main', headSha: OTHER_SHA, headRepository: REPOSITORY.fullName }
    const run = { ...this.run, ...onMain, id, attempt: 1, conclusion, ...changes }
    this.pastRuns.push(run)
    return run
  }

  addArtifact(artifact: Partial<Artifact> & Pick<Artifact, 'name' | 'content'>): Artifact {
    const added = { id: this.nextId(), runId: this.run.id, createdAt: minute(9), expired: false, ...artifact }
    this.artifacts.push(added)
    return added
  }

  addComment(comment: Partial<Comment> & Pick<Comment, 'author' | 'body'>): Comment {
    const added = { id: this.nextId(), pullNumber: PULL_NUMBER, ...comment }
    this.comments.push(added)
    return added
  }

  addIssue(issue: Partial<Issue> & Pick<Issue, 'author' | 'body'>): Issue {
    const number = this.nextId()
    const added: Issue = { number, title: 'An issue', state: 'open', updated: number, ...issue }
    this.issues.push(added)
    return added
  }

  addCheck(check: Partial<Check> & Pick<Check, 'name'>): Check {
    const { id: runId, headSha } = this.run
    const added = { id: this.nextId(), runId, headSha, title: '', summary: '', annotations: [], ...check }
    this.checks.push(added)
    return added
  }

  /** Starts another run with no jobs yet. With a new `headSha`, it stands for a push to the pull request. */
  startRun(changes: Partial<Run> = {}): void {
    this.run = { ...this.run, id: this.nextId(), attempt: 1, ...changes }
    for (const pull of this.pulls) pull.headSha = this.run.headSha
  }

  /** Starts the run's next attempt, with no jobs yet. Its artifacts and the earlier attempts' jobs stay. */
  rerun(): void {
    this.run.attempt++
  }
}
