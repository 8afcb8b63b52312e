import type { Connection } from '../github/client.js'
import type { WorkflowRun } from '../github/runs.js'
import type { FoundInputs } from '../sources/disk/input-list.js'
import type { ArtifactFilter } from './artifact-filter.js'
import type { OwnJobHints } from './own-job.js'

/** Which run on GitHub is to be explained, and from what. */
export interface RunRequest {
  readonly connection: Connection
  readonly run: WorkflowRun
  /** Set when an address names less than the whole of the run's latest attempt. */
  readonly part?: { readonly isSuperseded: boolean; readonly jobId: number | undefined }
  readonly artifacts: ArtifactFilter | 'none'
  readonly jobLogs: boolean
  /** Files on this machine, which count for every failed job. */
  readonly local: FoundInputs
  readonly history: boolean
  /** The base of a run that has no pull request. */
  readonly defaultBranch?: string
  /** Absent when the question comes from a terminal. */
  readonly asker?: Asker
}

/** The job that asks, which may be one of those that it asks about. */
export interface Asker extends OwnJobHints {
  readonly runId: number
  readonly status: 'success' | 'failure' | 'cancelled'
  readonly matrixSize: number
}
