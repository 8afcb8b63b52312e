import type { Annotation } from '../report/annotations.js'
import { FULL_PAGES, type GitHubClient, type Octokit } from './client.js'

export const MAX_CHECK_SUMMARY_BYTES = 65_535
const ANNOTATIONS_PER_REQUEST = 50

export interface CheckIdentity {
  readonly name: string
  readonly headSha: string
  /** Tells apart the checks of several workflows, which can share a name and a commit. */
  readonly externalId: string
}

export interface CheckContent {
  readonly title: string
  readonly summary: string
  readonly annotations: readonly Annotation[]
}

type CheckOutput = NonNullable<Parameters<Octokit['rest']['checks']['create']>[0]>['output']

/** Creates a finished check. It is neutral: the failed job has already put a red mark on the commit. */
export async function createCheck(client: GitHubClient, check: CheckIdentity, content: CheckContent): Promise<void> {
  // Safe to repeat after a lost reply, since GitHub shows only the newest check of a name.
  const { data: created } = await client.call('checks: write', (octokit) =>
    octokit.rest.checks.create({
      ...client.repository,
      name: check.name,
      head_sha: check.headSha,
      external_id: check.externalId,
      status: 'completed',
      conclusion: 'neutral',
      output: outputFrom(content, 0),
    }),
  )
  for (let start = ANNOTATIONS_PER_REQUEST; start < content.annotations.length; start += ANNOTATIONS_PER_REQUEST) {
    await client.call('checks: write', (octokit) =>
      octokit.rest.checks.update({
        ...client.repository,
        check_run_id: created.id,
        output: outputFrom(content, start),
      }),
    )
  }
}

/** The commit's checks of that name, newest first. */
export async function listChecks(
  client: GitHubClient,
  { name, headSha }: CheckIdentity,
): Promise<{ externalId: string; summary: string }[]> {
  const checks = await client.call('checks: read', (octokit) =>
    octokit.paginate(octokit.rest.checks.listForRef, {
      ...client.repository,
      ...FULL_PAGES,
      ref: headSha,
      check_name: name,
      filter: 'all',
    }),
  )
  return checks
    .sort((a, b) => b.id - a.id)
    .map(({ external_id, output }) => ({ externalId: external_id ?? '', summary: output.summary ?? '' }))
}

/** The output that carries one batch of annotations. GitHub appends those, but wants the rest again each time. */
function outputFrom({ title, summary, annotations }: CheckContent, start: number): CheckOutput {
  const batch = annotations.slice(start, start + ANNOTATIONS_PER_REQUEST)
  return {
    title,
    summary,
    annotations: batch.map((annotation) => ({
      path: annotation.path,
      start_line: annotation.line,
      end_line: annotation.line,
      annotation_level: annotation.level,
      title: annotation.title,
      message: annotation.message,
      raw_details: annotation.details,
    })),
  }
}
