import type { InputReader } from '../analysis/input-reader.js'
import type { GitHubClient } from '../github/client.js'
import { logOf, type WorkflowJob } from '../github/jobs.js'
import type { Past } from '../history/past.js'
import type { Input } from '../sources/input.js'

/** Jobs' logs, read ahead of the analysis because they say which artifacts are whose. */
export class JobLogs {
  readonly inputs = new Map<WorkflowJob, Input>()
  /** The ids of the artifacts that each job says it uploaded, if its log could be read to the end. */
  readonly uploads = new Map<WorkflowJob, readonly number[]>()
  /** The jobs of whose log nothing could be read. */
  readonly missing = new Set<WorkflowJob>()

  constructor(
    private readonly client: GitHubClient,
    private readonly reader: InputReader,
    private readonly past: Past,
  ) {}

  async read(jobs: readonly WorkflowJob[]): Promise<void> {
    const wanted = new Map(jobs.map((job) => [job, logOf(this.client, job)]))
    for (const [job, log] of wanted) this.past.applyBaseline(job, [log])
    const readings = await this.reader.read([...wanted.values()])
    for (const [job, input] of wanted) {
      const { logs = new Set<never>(), problems = [] } = readings.get(input) ?? {}
      const uploaded = [...logs].flatMap(({ outline }) => [...outline.uploadedArtifactIds])
      this.inputs.set(job, input)
      if (logs.size === 0) this.missing.add(job)
      if (problems.length === 0) this.uploads.set(job, uploaded)
    }
  }
}
