// The operations by which the command line finds the run that is meant.
import type { Operation } from './operations.js'
import * as resources from './resources.js'

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } }

export const RUN_LOOK_UPS = {
  'actions/get-workflow-run-attempt': {
    needs: ['actions', 'read'],
    answer({ world, parameters }) {
      const [id, attempt] = [Number(parameters.run_id), Number(parameters.attempt_number)]
      const run = [world.run, ...world.pastRuns].find((each) => each.id === id)
      if (!run || attempt < 1 || attempt > run.attempt) return NOT_FOUND
      const failed = world.jobs.some(
        (job) => job.runId === id && job.attempt === attempt && job.conclusion === 'failure',
      )
      const earlier = { ...run, attempt, conclusion: failed ? 'failure' : 'success' }
      return { status: 200, body: resources.runResource(attempt < run.attempt ? earlier : run, world) }
    },
  },
  'actions/get-job-for-workflow-run': {
    needs: ['actions', 'read'],
    answer({ world, parameters }) {
      const job = world.jobs.find(({ id }) => id === Number(parameters.job_id))
      return job ? { status: 200, body: resources.jobResource(job) } : NOT_FOUND
    },
  },
  'actions/list-workflow-runs-for-repo': {
    needs: ['actions', 'read'],
    answer({ world, parameters: { branch, head_sha }, page }) {
      const runs = [world.run, ...world.pastRuns]
        .filter((run) => run.branch === (branch ?? run.branch) && run.headSha === (head_sha ?? run.headSha))
        .map((run) => resources.runResource(run, world))
      return page(runs, 'workflow_runs')
    },
  },
} satisfies Record<string, Operation>
