import { createCheck, listChecks, MAX_CHECK_SUMMARY_BYTES, type CheckIdentity } from '../../github/checks.js'
import type { GitHubClient } from '../../github/client.js'
import { GitHubError } from '../../github/github-error.js'
import { annotationsOf, MAX_ANNOTATIONS } from '../../report/annotations.js'
import { jobsOf } from '../../report/jobs.js'
import { renderMarkdown, renderResolved } from '../../report/markdown.js'
import { causesOf, type Finding, type Location } from '../../report/report.js'
import { stepToName } from '../../report/wording.js'
import type { Investigation } from '../../investigation/investigate.js'
import { annotate } from '../runner-log.js'
import type { Scope } from '../../investigation/scope.js'
import type { Step } from '../step.js'
import { greenTopics, isKey, topicOf } from './keys.js'
import { setupNotes } from './notes.js'
import { failedRunIn } from './recall.js'

/** Where GitHub itself puts an annotation that belongs to no file. */
const NO_FILE = '.github'

/** Annotates a failure, or clears an earlier one's annotations. Gives a remark if it had to fall back. */
export async function publishAnnotations(
  client: GitHubClient,
  step: Step,
  investigation: Investigation,
): Promise<string | undefined> {
  const { scope, report } = investigation
  const mode = step.settings.annotations
  if (mode === 'none') return undefined
  if (report.outcome !== 'failed') {
    if (mode !== 'workflow') await clearCheck(client, step, investigation)
    return undefined
  }

  const inWorkflow = (finding: Finding): Location => ({
    path: step.run.workflowPath ?? NO_FILE,
    line: lineInWorkflow(finding, investigation),
  })
  const annotateThisJob = (): void => {
    annotationsOf(report, inWorkflow, MAX_ANNOTATIONS.workflow).forEach(annotate)
  }
  if (mode === 'workflow') {
    annotateThisJob()
    return undefined
  }
  try {
    await createCheck(client, checkIdentity(step, scope), {
      title: causesOf(report)[0]?.title ?? 'Failed',
      summary: renderMarkdown(report, { maxBytes: MAX_CHECK_SUMMARY_BYTES, notes: setupNotes(step, investigation) }),
      annotations: annotationsOf(report, inWorkflow),
    })
    return undefined
  } catch (error) {
    if (mode === 'check' || !(error instanceof GitHubError)) throw error
    annotateThisJob()
    return `The annotations are on this job, because the check could not be written: ${error.message}.`
  }
}

/** The line of the step that failed or, if that is not known, of its job. */
function lineInWorkflow(finding: Finding, { report, scope, workflowFile }: Investigation): number {
  const [{ id, name } = { id: '', name: '' }] = jobsOf(finding, report)
  const job = scope.jobs.find((each) => String(each.id) === id)
  const [named, failed] = [stepToName(finding), job?.steps.find((step) => step.failed)]
  const byName = named === undefined ? undefined : workflowFile.step(name, named)
  return (byName ?? (job && failed && workflowFile.reported(job, failed)) ?? workflowFile.job(name))?.line ?? 1
}

/** Annotations cannot be deleted, but a newer check of the same name takes the place of theirs. */
async function clearCheck(client: GitHubClient, step: Step, investigation: Investigation): Promise<void> {
  const green = greenTopics(step, investigation)
  if (green.length === 0) return
  const check = checkIdentity(step, investigation.scope)
  // A green run is not worth a warning, and without the list a re-run is taken to follow a failure.
  const newest = (await listChecks(client, check).catch(() => [])).find(({ externalId }) => isKey(externalId))
  // It must not hide the check in which another workflow or event explains its failure on the same commit.
  const outdated = green.find(({ key, checkId }) =>
    newest === undefined ? step.run.attempt > 1 : [key, checkId].includes(newest.externalId),
  )
  if (!outdated) return
  // An earlier release's check does not say under which event it failed, but it links the run.
  const failed = newest?.externalId === outdated.key ? await failedRunIn(newest.summary, step.run, client) : undefined
  if (failed && failed.event !== step.run.event) return
  const summary = renderResolved(investigation.report, outdated.jobName)
  await createCheck(client, check, { title: 'Passed', summary, annotations: [] })
}

function checkIdentity(step: Step, scope: Scope): CheckIdentity {
  const { name } = step.settings
  return {
    // Under one name, each leg's check would hide the one before.
    name: scope.kind === 'matrix-leg' && scope.ownJob ? `${name}: ${scope.ownJob.name}` : name,
    headSha: step.run.headSha,
    externalId: topicOf(step, scope).checkId,
  }
}
