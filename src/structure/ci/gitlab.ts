import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import type { Outcome, Region } from '../region.js'

const SECTION = /section_(start|end):\d+:([\w.-]+)/g
const SCRIPT = /^(?:step_|build_)script$/
const PREPARATION = /^(?:resolve_secrets|prepare_executor|prepare_script|get_sources|restore_cache|download_artifacts)$/
const AFTERMATH = /^(?:after_script|archive_cache\w*|upload_artifacts\w*|cleanup_file_variables)$/
const JOB_RESULT = /^(?:Job (succeeded)$|ERROR: Job failed\b)/
const REUSED = 'Reinitialized existing Git repository'

/** GitLab CI, where the runner's sections and each command of the script are steps. */
export const gitlab: Format = {
  keywords: ['section_start:', 'section_end:', '\n$ ', '\r$ ', ' $ ', 'Job succeeded', 'ERROR: Job failed', REUSED],
  open: (outline) => new GitLabReader(outline),
}

class GitLabReader implements Reader {
  private isInScript = false
  /** The last step that could have failed the job. Only the log's last line says whether it did. */
  private lastWork: Region | undefined

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    for (const [, edge, name = ''] of record.raw.matchAll(SECTION)) {
      if (edge === 'end') this.endSection(name, record)
      else this.beginSection(name, record)
    }
    if (this.isInScript && record.text.startsWith('$ ')) this.beginWork(record.text.slice(2), record)

    if (this.lastWork?.isPreparation && record.text.startsWith(REUSED)) this.outline.isMachineShared = true
    const result = JOB_RESULT.exec(record.text)
    if (!result) return
    const outcome = result[1] ? 'passed' : 'failed'
    this.concludeJob(outcome)
    if (this.outline.step.name === '') this.outline.conclude(this.outline.step, outcome)
  }

  // The runner always has the last word, unless it went away.
  finish(): void {
    if (this.lastWork && this.outline.job.outcome === 'unknown') this.concludeJob('failed')
  }

  private concludeJob(outcome: Outcome): void {
    this.outline.endJob(outcome)
    if (this.lastWork) this.outline.conclude(this.lastWork, outcome)
  }

  private beginSection(name: string, record: LogRecord): void {
    if (SCRIPT.test(name) || PREPARATION.test(name)) this.beginWork(name, record)
    else if (AFTERMATH.test(name)) this.outline.conclude(this.outline.begin('step', name, record), 'passed')
    this.isInScript ||= SCRIPT.test(name)
  }

  private endSection(name: string, record: LogRecord): void {
    if (!SCRIPT.test(name) && !PREPARATION.test(name) && !AFTERMATH.test(name)) return
    this.outline.end('step', record.previous() ?? record)
    this.isInScript = false
  }

  private beginWork(name: string, record: LogRecord): void {
    if (this.lastWork) this.outline.conclude(this.lastWork, 'passed')
    this.lastWork = this.outline.begin('step', name, record)
    this.lastWork.isPreparation = PREPARATION.test(name)
  }
}
