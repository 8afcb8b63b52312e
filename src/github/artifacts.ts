import type { Run } from '../report/report.js'
import type { Input } from '../sources/input.js'
import { FULL_PAGES, type GitHubClient } from './client.js'
import { download } from './download.js'

export interface Artifact {
  readonly id: number
  readonly name: string
  /** Milliseconds since the epoch. */
  readonly createdAt?: number
}

/** Lists the artifacts that a run had made by `until`. A name can repeat across attempts, and the newest counts. */
export async function listArtifacts(client: GitHubClient, runId: number, until = Infinity): Promise<Artifact[]> {
  const listed = await client.call('actions: read', (octokit) =>
    octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
      ...client.repository,
      ...FULL_PAGES,
      run_id: runId,
    }),
  )
  const oldestFirst = listed
    .map(({ id, name, created_at }) => ({ id, name, createdAt: created_at ? Date.parse(created_at) : undefined }))
    .filter(({ createdAt = 0 }) => createdAt <= until)
    // Ids are not in order of time.
    .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))
  return [...new Map(oldestFirst.map((artifact) => [artifact.name, artifact])).values()]
}

export function contentOf(client: GitHubClient, run: Run, artifact: Artifact): Input {
  return {
    name: artifact.name,
    url: `${run.url}/artifacts/${artifact.id}`,
    open: () =>
      download(client, artifact.name, (octokit, options) =>
        octokit.rest.actions.downloadArtifact({
          ...client.repository,
          ...options,
          artifact_id: artifact.id,
          // The only format there is, even for an artifact that was uploaded as a bare file.
          archive_format: 'zip',
        }),
      ),
  }
}
