import type { InputReader, Reading } from '../analysis/input-reader.js'
import type { GitHubClient } from '../github/client.js'
import { logOf, type WorkflowJob } from '../github/jobs.js'
import type { Past } from '../history/past.js'
import type { Input } from '../sources/input.js'

/** Jobs' logs. Some are read ahead of the analysis, because they say which artifacts are whose. */
export class JobLogs {
  /** The failed jobs' logs. */
  readonly inputs: ReadonlyMap<WorkflowJob, Input>
  /** The ids of the artifacts that each job says it uploaded, if its log has been read to the end. */
  readonly uploads = new Map<WorkflowJob, readonly number[]>()
  private readonly unread: [WorkflowJob, Input][]

  constructor(
    failed: readonly WorkflowJob[],
    private readonly client: GitHubClient,
    private readonly reader: InputReader,
    past: Past,
  ) {
    this.inputs = new Map(failed.map((job) => [job, logOf(client, job)]))
    for (const [job, log] of this.inputs) past.applyBaseline(job, [log])
    reader.markFailed([...this.inputs.values()])
    this.unread = this.affordable([...this.inputs])
  }

  /** Reads on through the failed jobs' logs: all of them, or as many as can be held for the analysis. */
  async readAhead(which: 'all' | 'those held'): Promise<void> {
    const work = async (): Promise<void> => {
      while (which === 'all' || this.reader.hasRoom) {
        const [job, log] = this.unread.shift() ?? []
        if (!job || !log) return
        this.noteUploads(job, await this.reader.readAhead(log))
      }
    }
    await Promise.all(Array.from({ length: this.reader.atOnce }, work))
  }

  /** For jobs that did not fail, whose logs are of no further use. */
  async findUploads(jobs: readonly WorkflowJob[]): Promise<void> {
    const find = async (job: WorkflowJob): Promise<void> => {
      for (const reading of (await this.reader.read([logOf(this.client, job)])).values()) this.noteUploads(job, reading)
    }
    await Promise.all(this.affordable(jobs).map(find))
  }

  /** When requests are short, some jobs with all their files say more than all the jobs with only their logs. */
  private affordable<Log>(logs: readonly Log[]): Log[] {
    return logs.slice(0, Math.max(this.client.requestsLeft / 2, 0))
  }

  private noteUploads(job: WorkflowJob, { logs, problems }: Reading): void {
    const uploaded = [...logs].flatMap(({ outline }) => outline.uploadedArtifactIds)
    if (problems.length === 0) this.uploads.set(job, uploaded)
  }
}
