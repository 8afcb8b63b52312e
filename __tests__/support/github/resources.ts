// The world's things in GitHub's shapes, with the fields that carry meaning. The server fills in the rest.
import type { Fields } from './openapi.js'
import { MERGE_SHA, REPOSITORY, SERVER_URL } from './world.js'
import type { Artifact, Check, Comment, Job, Pull, Run, World } from './world.js'

const HOME = `${SERVER_URL}/${REPOSITORY.fullName}`

export function runUrl(runId: number): string {
  return `${HOME}/actions/runs/${runId}`
}

export function commentUrl({ pullNumber, id }: Comment): string {
  return `${HOME}/pull/${pullNumber}#issuecomment-${id}`
}

export function runResource(run: Run, world: World): Fields {
  // GitHub never names a fork's pull request, but can name another whose branch has the same name.
  const named = world.pulls.filter((pull) => pull.headRepository === REPOSITORY.fullName)
  return {
    id: run.id,
    run_attempt: run.attempt,
    name: run.workflow,
    path: run.path,
    event: run.event,
    status: run.conclusion === null ? 'in_progress' : 'completed',
    conclusion: run.conclusion,
    html_url: runUrl(run.id),
    head_sha: run.headSha,
    head_branch: run.branch,
    head_repository: repositoryResource(run.headRepository),
    repository: repositoryResource(REPOSITORY.fullName),
    pull_requests: named.filter((pull) => pull.branch === run.branch).map(pullResource),
  }
}

export function jobResource(job: Job): Fields {
  const finished = job.conclusion !== null && !job.lag
  return {
    id: job.id,
    run_id: job.runId,
    run_attempt: job.attempt,
    name: job.name,
    status: finished ? 'completed' : 'in_progress',
    conclusion: finished ? job.conclusion : null,
    labels: job.labels,
    started_at: job.startedAt,
    completed_at: finished ? job.completedAt : null,
    runner_name: job.runnerName,
    html_url: `${runUrl(job.runId)}/job/${job.id}`,
    check_run_url: `${SERVER_URL}/api/v3/repos/${REPOSITORY.fullName}/check-runs/${job.id}`,
    steps: job.steps.map(({ number, name, conclusion, startedAt, completedAt }) => ({
      number,
      name,
      status: 'completed',
      conclusion,
      started_at: startedAt,
      completed_at: completedAt,
    })),
  }
}

/** A check that was made through the API, as the list of its suite's jobs shows it. */
export function checkAsJobResource({ id, runId, name, conclusion }: Check): Fields {
  const check_run_url = `${SERVER_URL}/api/v3/repos/${REPOSITORY.fullName}/check-runs/${id}`
  const status = conclusion === undefined ? 'in_progress' : 'completed'
  return { id, run_id: runId, name, status, conclusion, labels: [], steps: [], runner_name: null, check_run_url }
}

export function artifactResource({ id, name, content, expired, createdAt }: Artifact): Fields {
  return { id, name, size_in_bytes: Buffer.byteLength(content), expired, created_at: createdAt }
}

export function pullResource({ number, headSha, branch, headRepository }: Pull): Fields {
  return {
    number,
    merge_commit_sha: MERGE_SHA,
    head: { sha: headSha, ref: branch, repo: repositoryResource(headRepository) },
    base: { ref: 'main', repo: repositoryResource(REPOSITORY.fullName) },
  }
}

export function commentResource(comment: Comment): Fields {
  return { id: comment.id, body: comment.body, user: { login: comment.author }, html_url: commentUrl(comment) }
}

export function checkResource({ id, name, headSha, externalId, conclusion, summary }: Check): Fields {
  return { id, name, head_sha: headSha, external_id: externalId, status: 'completed', conclusion, output: { summary } }
}

function repositoryResource(fullName: string): Fields {
  const [login, name] = fullName.split('/')
  const id = fullName === REPOSITORY.fullName ? REPOSITORY.id : REPOSITORY.id + 1
  return { id, name, full_name: fullName, owner: { login } }
}

export function fileResource(path: string, text: string): Fields {
  const content = Buffer.from(text)
  const links = {
    git_url: null,
    html_url: null,
    download_url: null,
    _links: { git: null, html: null, self: SERVER_URL },
  }
  const file = { type: 'file', path, name: path.split('/').at(-1), sha: '0'.repeat(40), url: SERVER_URL, ...links }
  return { ...file, size: content.length, encoding: 'base64', content: content.toString('base64') }
}

/** A comment without its hidden last line. */
export function withoutState(body: string): string {
  return body.replace(/\n<!-- about [^\s<>]+ -->\n$/, '')
}
