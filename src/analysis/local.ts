import { LOCAL_JOB } from '../report/jobs.js'
import { localInputs } from '../sources/local.js'
import { ofBaseline } from './input-reader.js'
import type { AnalysisRequest } from './request.js'

/** Asks for files on this machine to be analysed as one job. */
export async function localRequest(paths: readonly string[], baselines: readonly string[]): Promise<AnalysisRequest> {
  const [failing, passing] = [await localInputs(paths), await localInputs(baselines)]
  return {
    jobs: [{ id: LOCAL_JOB, name: LOCAL_JOB, inputs: failing.inputs, baseline: passing.inputs }],
    problems: [...failing.problems, ...passing.problems.map(ofBaseline)],
  }
}
