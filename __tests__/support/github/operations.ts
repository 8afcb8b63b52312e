// What each operation of the API needs and does.
import { ISSUE_OPERATIONS } from './issues.js'
import type { Fields } from './openapi.js'
import * as resources from './resources.js'
import { RUN_LOOK_UPS } from './run-look-ups.js'
import type { Annotation, Permissions, World } from './world.js'

export interface Reply {
  readonly status: number
  readonly headers?: Record<string, string>
  readonly body?: unknown
}

/** The fields of the request bodies, which have been validated by the time that an operation sees them. */
export interface Written {
  body: string
  title?: string
  state?: 'open' | 'closed'
  state_reason?: string
  name: string
  head_sha: string
  external_id?: string
  conclusion?: string
  output: { title: string; summary: string; annotations?: Annotation[] }
}

export interface Call {
  readonly world: World
  readonly parameters: Record<string, string>
  readonly written: Written
  /** Replies with the requested page of a list, under `key` if GitHub wraps that list in an object. */
  page(items: Fields[], key?: string): Reply
  /** Replies with a redirect to `content` in storage. */
  redirect(name: string, content: string | Uint8Array): Reply
}

export interface Operation {
  readonly needs: readonly [keyof Permissions, 'read' | 'write']
  answer(call: Call): Reply
}

export const PROXY_PAGE: Reply = {
  status: 200,
  headers: { 'content-type': 'text/html; charset=utf-8' },
  body: '<!doctype html><title>Sign in</title><p>Error: access denied by the gateway.',
}
export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } }
const MAX_LISTED_FILES = 3000

export function withId<T extends { id: number }>(items: T[], id: string): T | undefined {
  return items.find((item) => item.id === Number(id))
}

export const OPERATIONS = {
  ...ISSUE_OPERATIONS,
  ...RUN_LOOK_UPS,
  'actions/get-workflow-run': {
    needs: ['actions', 'read'],
    answer({ world, parameters }) {
      const run = withId([world.run, ...world.pastRuns], parameters.run_id)
      return run ? { status: 200, body: resources.runResource(run, world) } : NOT_FOUND
    },
  },
  'actions/list-jobs-for-workflow-run': {
    needs: ['actions', 'read'],
    answer({ world, parameters: { run_id, filter }, page }) {
      const latest = withId([world.run, ...world.pastRuns], run_id)?.attempt
      const jobs = world.jobs.filter(
        (job) => job.runId === Number(run_id) && (filter === 'all' || job.attempt === latest),
      )
      const checks = world.checks.filter((check) => check.runId === Number(run_id))
      const reply = page([...jobs.map(resources.jobResource), ...checks.map(resources.checkAsJobResource)], 'jobs')
      for (const job of jobs) if (job.lag) job.lag--
      return reply
    },
  },
  'actions/list-workflow-runs': {
    needs: ['actions', 'read'],
    answer({ world, parameters: { workflow_id, branch }, page }) {
      const runs = [world.run, ...world.pastRuns].filter(
        (run) => run.path.endsWith(`/${workflow_id}`) && run.branch === branch,
      )
      return page(
        runs.map((run) => resources.runResource(run, world)),
        'workflow_runs',
      )
    },
  },
  'actions/re-run-workflow-failed-jobs': {
    needs: ['actions', 'write'],
    answer({ world, parameters }) {
      if (!withId([world.run], parameters.run_id)) return NOT_FOUND
      if (world.run.conclusion === null) return { status: 403, body: { message: 'This workflow is already running' } }
      world.rerun()
      return { status: 201, body: {} }
    },
  },
  'actions/download-job-logs-for-workflow-run': {
    needs: ['actions', 'read'],
    answer({ world, parameters, redirect }) {
      const job = withId(world.jobs, parameters.job_id)
      return job?.log === undefined || job.conclusion === null ? NOT_FOUND : redirect(`${job.name}.log`, job.log)
    },
  },
  'actions/list-workflow-run-artifacts': {
    needs: ['actions', 'read'],
    answer({ world, parameters, page }) {
      const artifacts = world.artifacts.filter((artifact) => artifact.runId === Number(parameters.run_id))
      return page(artifacts.map(resources.artifactResource), 'artifacts')
    },
  },
  'actions/download-artifact': {
    needs: ['actions', 'read'],
    answer({ world, parameters, redirect }) {
      const artifact = withId(world.artifacts, parameters.artifact_id)
      if (!artifact || parameters.archive_format !== 'zip') return NOT_FOUND
      if (artifact.expired) return { status: 410, body: { message: 'Artifact has expired' } }
      return redirect(artifact.name, artifact.content)
    },
  },
  'git/get-tree': {
    needs: ['contents', 'read'],
    answer({ world, parameters }) {
      const paths = world.files.filter((path) => parameters.recursive !== undefined || !path.includes('/'))
      return { status: 200, body: { sha: parameters.tree_sha, tree: paths.map((path) => ({ path, type: 'blob' })) } }
    },
  },
  'repos/get-content': {
    needs: ['contents', 'read'],
    answer({ world, parameters: { path, ref = 'main' } }) {
      const text = world.contents[ref]?.[path]
      return text === undefined ? NOT_FOUND : { status: 200, body: resources.fileResource(path, text) }
    },
  },
  'repos/compare-commits': {
    needs: ['contents', 'read'],
    answer({ world, parameters: { base: from, head: to } }) {
      const since = to === world.run.headSha ? world.changesSince[from] : undefined
      if (since) {
        const files = since.files.map((file) => ({ status: 'modified', ...file }))
        return { status: 200, body: { status: since.status ?? 'ahead', files } }
      }
      const patches = from === world.run.headSha ? (world.patches[to] ?? {}) : {}
      const files = Object.entries(patches).map(([filename, patch]) => ({ filename, status: 'modified', patch }))
      return { status: 200, body: { status: 'ahead', files } }
    },
  },
  'repos/get-branch': {
    needs: ['contents', 'read'],
    answer({ world, parameters: { branch: name } }) {
      const sha = world.branches[name]
      return sha === undefined
        ? NOT_FOUND
        : { status: 200, body: { name, commit: { sha, author: null, committer: null } } }
    },
  },
  'pulls/get': {
    needs: ['pull-requests', 'read'],
    answer({ world, parameters }) {
      const pull = world.pulls.find(({ number }) => number === Number(parameters.pull_number))
      return pull ? { status: 200, body: resources.pullResource(pull) } : NOT_FOUND
    },
  },
  'pulls/list': {
    needs: ['pull-requests', 'read'],
    answer({ world, parameters: { head }, page }) {
      const pulls = world.pulls.filter(
        (pull) => !head || head === `${pull.headRepository.split('/')[0]}:${pull.branch}`,
      )
      return page(pulls.map(resources.pullResource))
    },
  },
  'pulls/list-files': {
    needs: ['pull-requests', 'read'],
    answer({ world, parameters, page }) {
      if (!world.pulls.some(({ number }) => number === Number(parameters.pull_number))) return NOT_FOUND
      return page(world.changedFiles.slice(0, MAX_LISTED_FILES).map((file) => ({ status: 'modified', ...file })))
    },
  },
  'issues/list-comments': {
    needs: ['pull-requests', 'read'],
    answer({ world, parameters, page }) {
      const comments = world.comments.filter(({ pullNumber }) => pullNumber === Number(parameters.issue_number))
      return page(comments.map(resources.commentResource))
    },
  },
  'issues/create-comment': {
    needs: ['pull-requests', 'write'],
    answer({ world, parameters, written: { body } }) {
      const comment = world.addComment({ pullNumber: Number(parameters.issue_number), author: world.login, body })
      return { status: 201, body: resources.commentResource(comment) }
    },
  },
  'issues/update-comment': {
    needs: ['pull-requests', 'write'],
    answer({ world, parameters, written }) {
      const comment = withId(world.comments, parameters.comment_id)
      if (!comment) return NOT_FOUND
      comment.body = written.body
      return { status: 200, body: resources.commentResource(comment) }
    },
  },
  'issues/delete-comment': {
    needs: ['pull-requests', 'write'],
    answer({ world, parameters }) {
      const comment = withId(world.comments, parameters.comment_id)
      world.comments = world.comments.filter((each) => each !== comment)
      return comment ? { status: 204 } : NOT_FOUND
    },
  },
  'checks/list-annotations': {
    needs: ['checks', 'read'],
    answer({ world, parameters, page }) {
      const messages = withId(world.jobs, parameters.check_run_id)?.annotations ?? []
      return page(messages.map((message) => ({ path: '.github', annotation_level: 'failure', message })))
    },
  },
  'checks/list-for-ref': {
    needs: ['checks', 'read'],
    answer({ world, parameters: { ref, check_name }, page }) {
      const checks = world.checks.filter(({ headSha, name }) => headSha === ref && name === (check_name ?? name))
      return page(checks.map(resources.checkResource), 'check_runs')
    },
  },
  'checks/create': {
    needs: ['checks', 'write'],
    answer({ world, written }) {
      const { name, head_sha: headSha, external_id: externalId, conclusion, output } = written
      const check = world.addCheck({ name, headSha, externalId, conclusion, ...output })
      return { status: 201, body: resources.checkResource(check) }
    },
  },
  'checks/update': {
    needs: ['checks', 'write'],
    answer({ world, parameters, written: { output } }) {
      const check = withId(world.checks, parameters.check_run_id)
      if (!check) return NOT_FOUND
      Object.assign(check, output, { annotations: [...check.annotations, ...(output.annotations ?? [])] })
      return { status: 200, body: resources.checkResource(check) }
    },
  },
} satisfies Record<string, Operation>

export type OperationId = keyof typeof OPERATIONS
