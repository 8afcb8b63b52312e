import type { Fields } from './openapi.js'
import { pullResource, runResource } from './resources.js'
import { MERGE_SHA, PULL_NUMBER, REPOSITORY, type World } from './world.js'

/** What a runner is told of the event that started its workflow. */
export interface Trigger {
  readonly variables: Record<string, string>
  readonly payload: Fields
}

/** GITHUB_SHA where it is not the commit under test: the tip of the default branch. */
export const DECOY_SHA = 'c3'.repeat(20)
const LISTENER = { id: 900, attempt: 1, workflow: 'Explain', path: '.github/workflows/explain.yml' }

/** The trigger of the world's run, or of a workflow that listens for its end. */
export function triggerOf(world: World, isListener: boolean): Trigger {
  const run = isListener ? { ...LISTENER, event: 'workflow_run' } : world.run
  const { sha, ref, payload } = eventOf(world, run.event)
  return {
    payload: { ...payload, repository: { default_branch: 'main' } },
    variables: {
      GITHUB_EVENT_NAME: run.event,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_WORKFLOW: run.workflow,
      GITHUB_WORKFLOW_REF: `${REPOSITORY.fullName}/${run.path}@${ref}`,
      GITHUB_SHA: sha,
      GITHUB_REF: ref,
    },
  }
}

function eventOf(world: World, event: string): { sha: string; ref: string; payload: Fields } {
  const { run } = world
  const ref = `refs/heads/${run.branch}`
  switch (event) {
    case 'workflow_run':
      return { sha: DECOY_SHA, ref: 'refs/heads/main', payload: { workflow_run: runResource(run, world) } }
    case 'pull_request': {
      const payload = { pull_request: pullResource({ ...run, number: PULL_NUMBER }) }
      return { sha: MERGE_SHA, ref: `refs/pull/${PULL_NUMBER}/merge`, payload }
    }
    case 'merge_group':
      return { sha: run.headSha, ref, payload: { merge_group: { head_sha: run.headSha, head_ref: ref } } }
    default:
      return { sha: run.headSha, ref, payload: {} }
  }
}
