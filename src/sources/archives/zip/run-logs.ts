const JOB_LOG = /^-?\d+_([^/]+)\.txt$/
const STEP_LOG = /^([^/]+)\/\d+_[^/]+\.txt$/

/** The zip of a run's logs holds each job whole, as `0_job.txt`, and often again in pieces, as `job/1_step.txt`. */
export function withoutStepLogs<File extends { readonly name: string }>(files: readonly File[]): File[] {
  const wholeJobs = new Set(files.flatMap(({ name }) => JOB_LOG.exec(name)?.[1] ?? []))
  return files.filter(({ name }) => !wholeJobs.has(STEP_LOG.exec(name)?.[1] ?? ''))
}
