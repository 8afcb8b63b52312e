import type { Analysis } from '../../analysis/analyse.js'
import { fetchJobPlace } from '../../github/jobs.js'
import { fetchAttempt, fetchRun } from '../../github/runs.js'
import type { RunAddress } from './address.js'
import type { RemoteRepository } from './repository.js'
import { resultOf, withNotes } from './wording.js'

/** Explains a run, or the one attempt or job of it that the address names. */
export async function explainRun(remote: RemoteRepository, address: RunAddress): Promise<Analysis> {
  const { runId, jobId, pullNumber } = address
  const latest = await remote.fetch(`run ${runId}`, (client) => fetchRun(client, runId))
  const job =
    jobId === undefined ? undefined : await remote.fetch(`job ${jobId}`, (client) => fetchJobPlace(client, jobId))
  if (job && job.runId !== runId) throw new Error(`the job in the address belongs to run ${job.runId}, not ${runId}`)

  const attempt = job?.attempt ?? address.attempt ?? latest.attempt
  const isSuperseded = attempt !== latest.attempt
  const run = isSuperseded
    ? await remote.fetch(`attempt ${attempt} of run ${runId}`, (client) => fetchAttempt(client, runId, attempt))
    : latest
  const analysis = await remote.explain({
    run: { ...run, pullNumber: pullNumber ?? run.pullNumber },
    part: { isSuperseded, jobId },
  })
  const note = `This is attempt ${attempt}. The latest, attempt ${latest.attempt}, ${resultOf(latest)}.`
  return withNotes(analysis, isSuperseded ? [note] : [])
}
