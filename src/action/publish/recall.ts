// What is known from a comment, including one from a release that remembered less or nothing.
import type { GitHubClient } from '../../github/client.js'
import { unlessRefused } from '../../github/github-error.js'
import { fetchRun, type WorkflowRun } from '../../github/runs.js'
import { CLEANER } from '../../report/clean.js'
import { MAX_PAST_TEXT, memoryIn, NO_DETAILS, type Memory, type PastFailure } from './memory.js'

const LINK_TO_A_RUN = /\]\([^\s()\]]{1,300}\/actions\/runs\/(\d{1,15})\b/
const BOLD_OPENING = /^\*\*((?:`[^`\n]*`|\\.|[^*`\\\n])+)\*\*/
const CODE_OR_ESCAPE = /(`[^`]*`)|\\(.)/g

export async function recall(text: string, run: WorkflowRun, client: GitHubClient): Promise<Memory | undefined> {
  const memory = memoryIn(text) ?? memoryOf(await failedRunIn(text, run, client))
  if (!memory || memory.writer) return memory
  const isOfAnEarlierAttempt = [...memory.failing.values()].at(-1) === run.id && run.attempt > 1
  return isOfAnEarlierAttempt ? { ...memory, failures: fromFirstLine(text, run) } : memory
}

/** The run whose failure a text explains, unless that has passed in the meantime or cannot be read. */
export async function failedRunIn(
  text: string,
  run: WorkflowRun,
  client: GitHubClient,
): Promise<WorkflowRun | undefined> {
  const id = Number(LINK_TO_A_RUN.exec(text)?.[1])
  if (!id || text.startsWith('**Resolved.**')) return undefined
  if (id === run.id) return run
  const linked = await unlessRefused(fetchRun(client, id))
  return linked?.conclusion === 'success' ? undefined : linked
}

function memoryOf(failed: WorkflowRun | undefined): Memory | undefined {
  return (
    failed && { ...NO_DETAILS, call: undefined, commit: failed.headSha, failing: new Map([[failed.event, failed.id]]) }
  )
}

/** It names the job and the title, but not the cause, so nothing says that it may be flaky. */
function fromFirstLine(text: string, run: WorkflowRun): PastFailure[] {
  const opening = BOLD_OPENING.exec(text)?.[1]
  if (opening === undefined || opening === 'This commit still fails') return []
  return [
    {
      runId: run.id,
      attempt: run.attempt === 2 ? 1 : undefined,
      text: CLEANER.prose(opening.replace(CODE_OR_ESCAPE, '$1$2'), MAX_PAST_TEXT),
      mayBeFlaky: false,
      hasPassed: false,
    },
  ]
}
