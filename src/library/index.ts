// What `import … from 'faultmark'` gives. docs/library.md describes it.
import { analyse as analyseRequest } from '../analysis/analyse.js'
import { InputReader } from '../analysis/input-reader.js'
import { localRequest } from '../analysis/local.js'
import { DEFAULT_CONFIG } from '../config/config.js'
import { loadConfigAt } from '../config/load.js'
import type { Report } from '../report/report.js'

export type { CauseId, Evidence, Finding, History, Job, Report, Run } from '../report/report.js'

export interface AnalyseOptions {
  /** Logs of the same job when it passed. What they print too is not blamed. */
  readonly baseline?: readonly string[]
  /** The path of a config file. None is looked for. */
  readonly config?: string
}

/** Analyses logs, folders and archives as the files of one job. What cannot be read is a warning in the report. */
export async function analyse(paths: readonly string[], options: AnalyseOptions = {}): Promise<Report> {
  if (!Array.isArray(paths)) throw new TypeError('analyse takes an array of paths')
  const config = options.config === undefined ? DEFAULT_CONFIG : await loadConfigAt(options.config)
  const request = await localRequest(paths, options.baseline ?? [])
  return (await analyseRequest(request, new InputReader(config))).report
}
